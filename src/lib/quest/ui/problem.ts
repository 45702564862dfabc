import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/core/errors/explain';
import { storageProblem } from '$lib/device/storage-problem';
import { MoneyError } from '$lib/quest/bank/euros';

/** Why something was not done, in words fit to show. */
export function problemOf(error: unknown): string {
  if (error instanceof MoneyError) return error.message;
  if (error instanceof AppError) return explain(error);
  return `${explain(storageProblem(error))} Nothing was changed.`;
}
