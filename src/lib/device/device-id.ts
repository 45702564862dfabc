import { newId } from './identity';
import { readLocal, writeLocal } from './local';

let ownId: string | undefined;

/** For a device that has moved here from another address, and whose runs carry this id. */
export function takeDeviceId(id: string): void {
  ownId = id;
  writeLocal('device.1', id);
}

export function deviceId(): string {
  if (!ownId) {
    const stored = readLocal('device.1');
    ownId = typeof stored === 'string' ? stored : newId();
    writeLocal('device.1', ownId);
  }
  return ownId;
}
