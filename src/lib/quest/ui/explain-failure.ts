import { AppError } from '$lib/core/errors/error';
import { explain } from '$lib/quest/ui/explain';
import { storageProblem } from '$lib/device/storage-problem';

/** Why a change was not made. Anything but a refusal of our own is a fault of the storage. */
export function explainFailure(error: unknown): string {
  if (error instanceof AppError) return explain(error);
  return [explain(storageProblem(error)), 'Nothing was changed.'].join(' ');
}
