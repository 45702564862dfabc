import { AppError, problem, type Problem } from '$lib/core/errors/error';

interface Wrapped {
  name?: string;
  inner?: Wrapped;
  failures?: Wrapped[];
}

function namesIn(error: Wrapped | undefined): string[] {
  if (!error) return [];
  return [error.name ?? '', ...[error.inner, ...(error.failures ?? [])].flatMap(namesIn)];
}

/**
 * Why work that uses storage failed: a refusal of our own, or else a fault of the storage.
 * Dexie wraps the browser's error, sometimes twice.
 */
export function storageProblem(error: unknown): Problem {
  if (error instanceof AppError) return { code: error.code, data: error.data };
  const names = namesIn(error as Wrapped);
  if (names.includes('QuotaExceededError')) return problem('storage.full');
  const isRefused = names.includes('SecurityError') || names.includes('MissingAPIError');
  return isRefused ? problem('storage.refused') : problem('storage.dropped');
}
