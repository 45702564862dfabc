import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bareCode, shortCode } from '$lib/core/short-code';
import { newId } from '$lib/device/identity';
import { preferences } from '$lib/device/preferences';
import { StoredState } from '$lib/device/stored-state.svelte';
import { venue } from '$lib/event/venue.svelte';

export const PIN_PATTERN = /^\d{4,8}$/;
const FREE_TRIES = 3;
const FIRST_DELAY_MS = 15_000;
/** Kept short, or a visitor who mashes the keys would lock the staff out. */
const LONGEST_DELAY_MS = 300_000;

// A PIN keeps visitors out. It cannot stop someone with developer tools, so a plain hash will do.
const hash = (salt: string, secret: string): string =>
  bytesToHex(sha256(utf8ToBytes(salt + bareCode(secret))));

const delayAfter = (wrongTries: number): number =>
  wrongTries < FREE_TRIES
    ? 0
    : Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (wrongTries - FREE_TRIES));

/** The PIN that stands between booth mode and the organiser's pages. It never leaves the device. */
export class Lock {
  private readonly stored = new StoredState('lock.1', {
    salt: '',
    pin: '',
    recovery: '',
    wrongTries: 0,
    lastWrongAt: 0
  });
  /** Staff have let themselves in. Booth mode stays on meanwhile. */
  isOpen = $state(false);

  get hasPin(): boolean {
    return this.stored.current.pin !== '';
  }

  /** Returns the new recovery code, which is not kept and so can be shown only now. */
  setPin(pin: string): string {
    const salt = newId();
    const recovery = `${shortCode(newId())}-${shortCode(newId())}`;
    if (
      !this.stored.update({
        salt,
        pin: hash(salt, pin),
        recovery: hash(salt, recovery),
        wrongTries: 0
      })
    ) {
      throw new Error(
        'The PIN could not be stored, because this browser’s storage is full or refused.'
      );
    }
    // Whoever sets a PIN is already inside, and must not be shut out before reading the code.
    this.isOpen = true;
    return recovery;
  }

  /** Seconds until the next try. A clock that was set back cannot make it longer than it was. */
  secondsToWait(now: number): number {
    const { wrongTries, lastWrongAt } = this.stored.current;
    return Math.max(0, Math.ceil((delayAfter(wrongTries) - Math.abs(now - lastWrongAt)) / 1000));
  }

  /** Takes the PIN or the recovery code. */
  open(secret: string, now: number): boolean {
    if (this.secondsToWait(now) > 0) return false;
    const { salt, pin, recovery, wrongTries } = this.stored.current;
    this.isOpen = [pin, recovery].includes(hash(salt, secret));
    this.stored.update({ wrongTries: this.isOpen ? 0 : wrongTries + 1, lastWrongAt: now });
    return this.isOpen;
  }

  /** The settings as they stand become those that every turn starts from. */
  startBoothMode(): void {
    venue.stored.update({
      booth: { ...preferences.current, name: '', lastRunId: '' },
      isManaged: true
    });
    this.isOpen = false;
  }

  endBoothMode(): void {
    venue.stored.update({ booth: null });
  }
}

export const lock = new Lock();
