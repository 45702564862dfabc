import * as v from 'valibot';
import { isTooLong, tidyName } from '$lib/core/names';

// Fields that several requests share.

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));
export const OptionalId = v.optional(v.union([Id, v.literal('')]), '');
export const Name = v.pipe(
  v.string(),
  v.maxLength(1000),
  v.transform(tidyName),
  v.check((name) => !isTooLong(name))
);
