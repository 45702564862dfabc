import * as v from 'valibot';
import {
  AppError,
  problem,
  type ErrorArguments,
  type ErrorCode,
  type ErrorData,
  type Problem
} from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';
import type { Log } from './log';

export type Status = 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503;

const MAX_FIELD_LENGTH = 60;

/** A problem with the HTTP status that answers it. Sockets use the same statuses. */
export class Refusal extends AppError {
  constructor(
    readonly status: Status,
    cause: Problem,
    readonly retrySeconds?: number
  ) {
    super(cause);
  }

  /** What the client is sent. */
  get body(): { error: string; code: ErrorCode; data?: ErrorData } {
    const { code, data } = this;
    return { error: explain(this), code, ...(Object.keys(data).length > 0 && { data }) };
  }
}

export function refuse(status: Status, ...cause: ErrorArguments): never {
  throw new Refusal(status, problem(...cause));
}

/** Any error but a refusal is a bug: the log gets its stack, and the client gets a 500. */
export function asRefusal(error: unknown, log: Log): Refusal {
  if (error instanceof Refusal) return error;
  log('fault', { message: (error as Error).stack });
  return new Refusal(500, problem('hub.failed'));
}

export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const field = v.getDotPath(parsed.issues[0])?.slice(0, MAX_FIELD_LENGTH);
  return field ? refuse(400, 'hub.invalidField', { field }) : refuse(400, 'hub.notObject');
}
