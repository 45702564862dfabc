import * as v from 'valibot';

export type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 503;

/** A request that the hub will not carry out. The message says why, in words fit to show. */
export class Refusal extends Error {
  constructor(
    readonly status: Status,
    message: string,
    readonly retrySeconds?: number
  ) {
    super(message);
  }
}

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const path = v.getDotPath(parsed.issues[0]);
  throw new Refusal(
    400,
    path
      ? `"${path.slice(0, 60)}" is missing or not valid.`
      : 'The message is not the object that was expected.'
  );
}
