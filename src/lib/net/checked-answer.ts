import * as v from 'valibot';
import { noAnswer } from './hub-error';

/** A link can name any server as the hub, so every answer is checked against its schema. */
export function checkedAnswer<Schema extends v.GenericSchema>(
  schema: Schema,
  answer: unknown
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, answer, { abortEarly: true });
  if (parsed.success) return parsed.output;
  throw noAnswer('net.unreadableAnswer');
}
