import { FileError } from '$lib/core/stored-file';
import { FAULT_TEXT, faultOf } from '$lib/device/storage-fault';
import { MoneyError } from '$lib/quest/bank/euros';

/** Why something was not done, in words fit to show. */
export function problemOf(error: unknown): string {
  if (error instanceof MoneyError || error instanceof FileError) return error.message;
  return `${FAULT_TEXT[faultOf(error)]} Nothing was changed.`;
}
