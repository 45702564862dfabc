import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { bareCode, plainDigits } from '$lib/core/digits';
import { fail } from '$lib/core/errors/error';
import { shortCode } from '$lib/core/short-code';
import { newId } from '$lib/device/identity';
import { storageName } from '$lib/device/storage-name';
import { StoredState } from '$lib/device/stored-state.svelte';

/** Long enough to hold a tablet up to a camera, or to watch a winner's replay. */
export const STAFF_IDLE_SECONDS = 180;

const PIN_PATTERN = /^\d{4,8}$/;
const FREE_TRIES = 3;
const FIRST_DELAY_MS = 15_000;
/** Kept short, or a visitor who mashes the keys would lock the staff out. */
const LONGEST_DELAY_MS = 300_000;
/** Staff unlock a device about once an hour, which cancels a request that a visitor made. */
const RESCUE_WAIT_MS = 3_600_000;
/** After this a request lapses, so that a forgotten one does not leave the export open. */
const RESCUE_ENDS_MS = 2 * RESCUE_WAIT_MS;
const CHANNEL = storageName('thrifty-lock');

interface StoredLock {
  salt: string;
  pin: string;
  recovery: string;
  wrongTries: number;
  lastWrongAt: number;
  /** When someone with neither the PIN nor the recovery code asked to export the scores. */
  rescueAskedAt?: number;
}

// A PIN keeps visitors out. It cannot stop someone with developer tools, so a plain hash will do.
const hash = (salt: string, secret: string): string =>
  bytesToHex(sha256(utf8ToBytes(salt + bareCode(secret))));

const delayAfter = (wrongTries: number): number =>
  wrongTries < FREE_TRIES
    ? 0
    : Math.min(LONGEST_DELAY_MS, FIRST_DELAY_MS * 2 ** (wrongTries - FREE_TRIES));

/** The PIN that keeps visitors out of the organiser's pages. It never leaves the device. */
export class Lock {
  private readonly stored = new StoredState<StoredLock>('lock.1', {
    salt: '',
    pin: '',
    recovery: '',
    wrongTries: 0,
    lastWrongAt: 0
  });
  /** This is never stored, so every reload and every other tab starts locked. */
  private wasPinEntered = $state(false);

  get hasPin(): boolean {
    return this.stored.current.pin !== '';
  }

  get isLocked(): boolean {
    return this.hasPin && !this.wasPinEntered;
  }

  /** Returns the new recovery code, which is not kept and so can be shown only now. */
  setPin(pin: string): string {
    if (!PIN_PATTERN.test(plainDigits(pin))) fail('pin.invalid');
    const salt = newId();
    const recovery = `${shortCode(newId())}-${shortCode(newId())}`;
    const hashes = { salt, pin: hash(salt, pin), recovery: hash(salt, recovery) };
    if (!this.stored.updateIfStored({ ...hashes, wrongTries: 0 })) fail('pin.notStored');
    // Whoever sets a PIN is already inside, and must not be shut out before reading the code.
    this.wasPinEntered = true;
    return recovery;
  }

  /** Seconds until the next try. A clock that was set back cannot make it longer than it was. */
  secondsToWait(now: number): number {
    const { wrongTries, lastWrongAt } = this.stored.current;
    return Math.max(0, Math.ceil((delayAfter(wrongTries) - Math.abs(now - lastWrongAt)) / 1000));
  }

  /** Takes the PIN or the recovery code, and returns whether it was right. */
  open(secret: string, now: number): boolean {
    if (this.secondsToWait(now) > 0) return false;
    const { salt, pin, recovery, wrongTries } = this.stored.current;
    this.wasPinEntered = [pin, recovery].includes(hash(salt, secret));
    if (this.wasPinEntered) this.stored.update({ wrongTries: 0, rescueAskedAt: undefined });
    else this.stored.update({ wrongTries: wrongTries + 1, lastWrongAt: now });
    return this.wasPinEntered;
  }

  readonly close = (): void => {
    this.wasPinEntered = false;
  };

  closeInEveryTab(): void {
    const channel = new BroadcastChannel(CHANNEL);
    channel.postMessage('close');
    channel.close();
  }

  /** Locks whenever the organiser leaves the page. Call it in an effect of that page. */
  closeOnLeaving(): () => void {
    const channel = new BroadcastChannel(CHANNEL);
    channel.onmessage = this.close;

    const listening = new AbortController();
    const { signal } = listening;
    // The back/forward cache keeps a page as it was, and tells it of no PIN that is set meanwhile.
    addEventListener('pagehide', this.close, { signal });
    addEventListener('pageshow', () => this.stored.reload(), { signal });

    // A file picker hides the page too, so only a long absence counts.
    let hiddenAt = Date.now();
    const onVisibilityChange = (): void => {
      if (document.hidden) hiddenAt = Date.now();
      else if (Math.abs(Date.now() - hiddenAt) > STAFF_IDLE_SECONDS * 1000) this.close();
    };
    document.addEventListener('visibilitychange', onVisibilityChange, { signal });

    return () => {
      channel.close();
      listening.abort();
      this.close();
    };
  }

  askForRescue(now: number): void {
    this.stored.update({ rescueAskedAt: now });
  }

  /** Minutes until the scores may be exported without the PIN, or null if nobody has asked. */
  minutesToRescue(now: number): number | null {
    const waited = now - (this.stored.current.rescueAskedAt ?? Infinity);
    if (waited < 0 || waited >= RESCUE_ENDS_MS) return null;
    return Math.max(0, Math.ceil((RESCUE_WAIT_MS - waited) / 60_000));
  }
}

export const lock = new Lock();
