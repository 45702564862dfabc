import { readLocal, writeLocal } from './local';

// `getRandomValues` is there on plain HTTP too, where `randomUUID` is not.
const randomWords = (count: number): number[] => [
  ...crypto.getRandomValues(new Uint32Array(count))
];

export const newSeed = (): number => randomWords(1)[0];

/** 96 random bits as 24 hex digits. */
export function newId(): string {
  return randomWords(3)
    .map((word) => word.toString(16).padStart(8, '0'))
    .join('');
}

let ownId: string | undefined;

export function deviceId(): string {
  if (!ownId) {
    const stored = readLocal('device.1');
    ownId = typeof stored === 'string' ? stored : newId();
    writeLocal('device.1', ownId);
  }
  return ownId;
}
