import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain-all';

function sentenceOf(error: unknown): string {
  if (error instanceof AppError) return explain(error);
  throw error;
}

/** The sentence that `work` is refused with. The test fails if it succeeds or has a bug. */
export function refusalOf(work: () => unknown): string {
  try {
    work();
  } catch (error) {
    return sentenceOf(error);
  }
  throw new Error('Nothing was refused.');
}

export const rejectionOf = (work: Promise<unknown>): Promise<string> =>
  work.then(() => Promise.reject(new Error('Nothing was refused.')), sentenceOf);
