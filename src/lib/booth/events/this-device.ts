import { shortCode } from '$lib/core/short-code';
import { deviceId } from '$lib/device/identity';
import { Remembered } from '$lib/device/remembered.svelte';
import type { DeviceNote } from './archive';

export const thisDevice = new Remembered('device-name.1', { name: '' });

/** A device's own name, or else a few letters that tell it from the others. */
export function deviceName(id: string, notes: Pick<DeviceNote, 'id' | 'name'>[] = []): string {
  if (!id) return 'a visitor’s phone';
  const name =
    id === deviceId() ? thisDevice.current.name : notes.find((note) => note.id === id)?.name;
  return name || `Device ${shortCode(id).slice(0, 3)}`;
}
