// The organiser's key: making it, trusting it, and getting it back from the recovery file.
import * as v from 'valibot';
import { fail, problem } from '$lib/core/errors/error';
import { damagedAt, readStoredFile, writeStoredFile } from '$lib/core/stored-file';
import { Key, LIMITS } from '$lib/event/schema';
import { write, type DeviceLog, type DeviceState } from '$lib/thrifty/record/device-log';
import { Id } from '$lib/thrifty/record/entry';
import { draft } from '$lib/thrifty/record/kinds';
import { isUsable, keyPairOf, newKeyPair } from './key-pair';

/** In the order in which they were made. */
export const SecretKeys = v.pipe(v.array(Key), v.maxLength(100));

const KeyFile = v.object({
  eventId: Id,
  eventName: v.pipe(v.string(), v.maxLength(LIMITS.name)),
  secretKeys: v.pipe(SecretKeys, v.minLength(1))
});

export const secretKeysOf = ({ ownKeys = [] }: DeviceState): string[] =>
  ownKeys.map(({ secretKey }) => secretKey);

/** Whether this device can read the contacts that are being taken now. */
export const holdsKey = ({ ownKeys = [], trustedKey }: DeviceState): boolean =>
  ownKeys.some(({ publicKey }) => publicKey === trustedKey);

/** A key that the event's settings name, and that nobody has accepted on this device. */
export function offeredKey({ facts, trustedKey }: DeviceState): string | undefined {
  const named = facts.event?.settings.contactKey;
  return named === trustedKey ? undefined : named;
}

/** Keeps any other keys, which still open what was sealed to them, and seals to the last of these. */
export function addKeys(state: DeviceState, secretKeys: string[]): void {
  const newest = secretKeys.at(-1);
  if (!newest) return;
  const others = secretKeysOf(state).filter((key) => !secretKeys.includes(key));
  state.ownKeys = [...others, ...secretKeys].map(keyPairOf);
  state.trustedKey = keyPairOf(newest).publicKey;
}

/** Names this device's key in the settings, in place of any other. */
export async function announceKey(log: DeviceLog): Promise<void> {
  const { trustedKey: contactKey, facts } = log.state;
  if (contactKey !== facts.event?.settings.contactKey)
    await write(log, [draft('settings', { settings: { contactKey } })]);
}

export async function makeKey(log: DeviceLog): Promise<void> {
  // A second tap finds it made.
  if (holdsKey(log.state)) return;
  addKeys(log.state, [newKeyPair().secretKey]);
  await announceKey(log);
}

/** `shown` is the key whose code the organiser compared. */
export function acceptKey(state: DeviceState, shown: string): void {
  if (shown !== state.facts.event?.settings.contactKey) fail('key.changed');
  if (!isUsable(shown)) fail('key.unusable');
  state.trustedKey = shown;
}

export function writeKeyFile(state: DeviceState): string {
  return writeStoredFile('thrifty-key', {
    private:
      /* @wc-ignore */ 'For the organiser only: with any backup, this file unlocks the players’ contacts.',
    eventId: state.eventId,
    eventName: state.facts.event?.settings.name ?? '',
    secretKeys: secretKeysOf(state)
  });
}

/** Takes the keys in a recovery file. */
export function takeKeyFile(state: DeviceState, text: string): void {
  const data = readStoredFile(text, problem('key.notKeyFile'));
  if (data.format !== 'thrifty-key') fail('key.notKeyFile');
  const parsed = v.safeParse(KeyFile, data, { abortEarly: true });
  if (!parsed.success) throw damagedAt(v.getDotPath(parsed.issues[0]));
  const { eventId, eventName, secretKeys } = parsed.output;
  if (eventId !== state.eventId) fail('key.otherEvent', { name: eventName });
  const { trustedKey } = state;
  addKeys(state, secretKeys);
  // A file from before a change of key opens the earlier contacts, and must not undo the change.
  if (trustedKey && trustedKey === state.facts.event?.settings.contactKey)
    state.trustedKey = trustedKey;
}
