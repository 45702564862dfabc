import { shortCode } from '$lib/core/short-code';
import { deviceId } from '$lib/device/identity';
import { StoredState } from '$lib/device/stored-state.svelte';
import type { KnownDevice } from './database';

export const thisDevice = new StoredState('device-name.1', { name: '' });

/** A device's own name, or else a few letters that tell it from the others. */
export function deviceName(id: string, notes: Pick<KnownDevice, 'id' | 'name'>[] = []): string {
  if (!id) return 'Visitor’s phone';
  const name =
    id === deviceId() ? thisDevice.current.name : notes.find((note) => note.id === id)?.name;
  return name || `Device ${shortCode(id).slice(0, 3)}`;
}
