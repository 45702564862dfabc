// Apart from the reader, whose schema is loaded only when a backup is restored.
import { writeStoredFile } from '$lib/core/stored-file';
import type { SavedQuest } from './profile';

export const writeBackup = ({ profile, ledger }: SavedQuest): string =>
  writeStoredFile('thrifty-savings', { profile: { ...profile, revision: undefined }, ledger });
