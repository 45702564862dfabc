import { newId } from './identity';
import { readLocal, writeLocal } from './local';

let ownId: string | undefined;

export function deviceId(): string {
  if (!ownId) {
    const stored = readLocal('device.1');
    ownId = typeof stored === 'string' ? stored : newId();
    writeLocal('device.1', ownId);
  }
  return ownId;
}
