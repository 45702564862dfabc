import * as v from 'valibot';
import { isTooLong, tidyName } from '$lib/core/names';
import { Id } from '$lib/thrifty/record/entry';

// Fields that several requests share.

export { Id };
export const OptionalId = v.optional(v.union([Id, v.literal('')]), '');
export const Name = v.pipe(
  v.string(),
  v.maxLength(1000),
  v.transform(tidyName),
  v.check((name) => !isTooLong(name))
);
