export type StorageFault = 'full' | 'refused' | 'dropped';

export const FAULT_TEXT: Record<StorageFault, string> = {
  full: 'This device’s storage is full.',
  refused: 'This browser refuses to store data.',
  dropped: 'Storage has stopped answering.'
};

interface Wrapped {
  name?: string;
  inner?: Wrapped;
  failures?: Wrapped[];
}

function namesIn(error: Wrapped | undefined): string[] {
  if (!error) return [];
  return [error.name ?? '', ...[error.inner, ...(error.failures ?? [])].flatMap(namesIn)];
}

/** Dexie wraps the browser's error, sometimes twice. */
export function faultOf(error: unknown): StorageFault {
  const names = namesIn(error as Wrapped);
  if (names.includes('QuotaExceededError')) return 'full';
  return names.includes('SecurityError') || names.includes('MissingAPIError')
    ? 'refused'
    : 'dropped';
}
