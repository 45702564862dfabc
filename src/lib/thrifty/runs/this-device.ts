import { deviceId } from '$lib/device/device-id';
import { newId } from '$lib/device/identity';
import { StoredState } from '$lib/device/stored-state.svelte';
import type { Self } from '$lib/thrifty/record/device-log';

export const thisDevice = new StoredState('device-name.1', { name: '' });

export function selfNow(): Self {
  return { deviceId: deviceId(), name: thisDevice.current.name, now: Date.now(), newId };
}
