import { truncated } from '$lib/core/truncate';
import {
  AppError,
  problem,
  type ErrorCode,
  type ErrorData,
  type Problem
} from '$lib/core/errors/error';

const MAX_SENTENCE_LENGTH = 300;
const MAX_FACT_LENGTH = 80;

/** A request to a hub that failed. A status of 0 means that there was no usable answer. */
export class HubError extends AppError {
  constructor(
    readonly status: number,
    cause: Problem,
    /** The hub's own sentence, which `explain` shows if this build does not know the code. */
    readonly fallback?: string
  ) {
    super(cause);
  }

  /** Trying the same thing later may work. */
  get isTemporary(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

export const noAnswer = (
  code: 'net.unreachable' | 'net.notAHub' | 'net.unreadableAnswer'
): HubError => new HubError(0, problem(code));

/** A browser does not say why a call failed, and Safari alone blocks HTTPS pages from `http://localhost`. */
export function unreachable(address: string): HubError {
  const mayBeBlocked = globalThis.location?.protocol === 'https:' && address.startsWith('http:');
  return mayBeBlocked
    ? new HubError(0, problem('net.unreachableFromHttps', { address }))
    : noAnswer('net.unreachable');
}

/** Any server can pose as a hub, so only numbers and short texts are kept. */
function safeData(data: unknown): ErrorData {
  const facts: ErrorData = {};
  for (const [name, value] of Object.entries(typeof data === 'object' ? (data ?? {}) : {})) {
    if (typeof value === 'number') facts[name] = value;
    if (typeof value === 'string') facts[name] = truncated(value, MAX_FACT_LENGTH);
  }
  return facts;
}

/** The error for a hub's `{error, code, data}`. An older hub sends only the sentence. */
export function refusalIn(answer: unknown, status: unknown): HubError {
  const { error, code, data } = (answer ?? {}) as Record<string, unknown>;
  const sentence = typeof error === 'string' && truncated(error.trim(), MAX_SENTENCE_LENGTH);
  if (!sentence || typeof status !== 'number') return noAnswer('net.notAHub');
  const cause = { code: (typeof code === 'string' ? code : '') as ErrorCode, data: safeData(data) };
  return new HubError(status, cause, sentence);
}
