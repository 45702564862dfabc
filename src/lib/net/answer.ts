import * as v from 'valibot';
import { HubError } from './hub.svelte';

/** A hub's answer, checked. A link can name any server as the hub, so none is taken on trust. */
export function understood<Schema extends v.GenericSchema>(
  schema: Schema,
  answer: unknown
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, answer, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw new HubError(0, 'The hub’s answer makes no sense to this app. Update both, and try again.');
}
