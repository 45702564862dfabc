import { resolve } from '$app/paths';
import { clipped } from '$lib/core/clip';
import { Remembered } from '$lib/device/remembered.svelte';
import { readJson } from './read-json';

const PATIENCE_MS = 10_000;
/** An event with pictures is given time to go up a slow line. */
const SLOWEST_BYTES_PER_MS = 50;
export const UNREACHABLE = 'The hub cannot be reached.';
export const NOT_A_HUB = 'Something answered, but it was not a Thrifty hub.';
const MAX_REASON_LENGTH = 300;

export type Role = 'visitor' | 'device' | 'organiser';

interface Stored {
  /** Empty leaves it to the page. */
  address: string;
  /** Sent to the address that issued it, and to no other. */
  pass: { address: string; token: string; role: Role; admittedAt: number } | null;
  /** The event whose code this visitor scanned. */
  visiting: string;
  /** That event has a sponsor, whose drop visitors play without. */
  isSponsored?: boolean;
}

/** A status of 0 means that there was no answer. */
export class HubError extends Error {
  constructor(
    readonly status: number,
    message: string
  ) {
    super(message);
  }

  /** Trying the same thing later may work. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** The error for an answer that says no. */
export function refusalIn(answer: unknown, status: unknown): HubError {
  const { error } = (answer ?? {}) as { error?: unknown };
  const reason = typeof error === 'string' && clipped(error.trim(), MAX_REASON_LENGTH);
  return reason && typeof status === 'number'
    ? new HubError(status, reason)
    : new HubError(0, NOT_A_HUB);
}

/** A hub marks the pages that it serves, and a static build may be given an address. */
function addressInPage(): string {
  const mark =
    globalThis.document?.querySelector<HTMLMetaElement>('meta[name=thrifty-hub]')?.content;
  if (!mark) return '';
  return mark === 'here' ? new URL(resolve('/'), location.href).href : mark.replace(/\/?$/, '/');
}

interface Call {
  method?: string;
  body?: unknown;
  /** For trying an address or a token out before it is kept. */
  address?: string;
  token?: string;
}

/** Which hub this device uses, if any. With none, nothing here makes a request. */
class Hub {
  readonly stored = new Remembered<Stored>('hub.1', { address: '', pass: null, visiting: '' });
  readonly builtIn = addressInPage();
  readonly address: string = $derived(this.stored.current.address || this.builtIn);
  readonly pass: Stored['pass'] = $derived(
    this.stored.current.pass?.address === this.address ? this.stored.current.pass : null
  );
  readonly role: Role = $derived(this.pass?.role ?? 'visitor');

  /** Throws a `HubError` whose message is fit to show. Check the answer with `understood`. */
  async call(
    path: string,
    { method, body, address = this.address, token }: Call = {}
  ): Promise<unknown> {
    const bearer = token ?? (address === this.address ? this.pass?.token : '');
    const impatience = new AbortController();
    const text: string | undefined = JSON.stringify(body);
    const timer = setTimeout(
      () => impatience.abort(),
      PATIENCE_MS + (text?.length ?? 0) / SLOWEST_BYTES_PER_MS
    );
    const response = await fetch(`${address}api/${path}`, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: {
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(body !== undefined && { 'Content-Type': 'application/json' })
      },
      body: text,
      signal: impatience.signal
    }).catch(() => null);
    const answer = response && (await readJson(response).catch(() => null));
    clearTimeout(timer);
    if (!response) throw new HubError(0, UNREACHABLE);
    // A hotel's sign-in page answers too, and must not pass for the hub's yes or no.
    if (!answer) throw new HubError(0, NOT_A_HUB);
    if (!response.ok) throw refusalIn(answer, response.status);
    return answer;
  }
}

export const hub = new Hub();
