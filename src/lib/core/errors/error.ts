import type { SENTENCES } from './explain-all.ts';
import type { unexpected } from './explain-with.ts';

type Sentences = typeof SENTENCES & { unexpected: typeof unexpected };

/** Such as `replay.cut`: the area that refused, then the cause. The hub's API shows these. */
export type ErrorCode = keyof Sentences;

/** The facts that a sentence needs. They are flat, so that they pass through JSON and workers. */
export type ErrorData = Record<string, string | number>;

/** A code, followed by its data if its sentence takes any. */
export type ErrorArguments = {
  [Code in ErrorCode]: [code: Code, ...data: Parameters<Sentences[Code]>];
}[ErrorCode];

/** Why something was refused, as plain data. `explain` turns it into a sentence. */
export interface Problem {
  readonly code: ErrorCode;
  readonly data: ErrorData;
  /** Only from a hub: its own sentence, for when this build does not know the code. */
  readonly fallback?: string;
}

export function problem(...[code, data]: ErrorArguments): Problem {
  return { code, data: (data ?? {}) as ErrorData };
}

export const isProblem = (value: unknown): value is Problem =>
  typeof value === 'object' && value !== null && 'code' in value && 'data' in value;

/** A problem that is thrown. Any other error is a bug, or comes from the browser. */
export class AppError extends Error implements Problem {
  readonly code: ErrorCode;
  readonly data: ErrorData;

  constructor({ code, data }: Problem) {
    super(code);
    this.code = code;
    this.data = data;
  }
}

export function fail(...cause: ErrorArguments): never {
  throw new AppError(problem(...cause));
}
