import { resolve } from '$app/paths';
import { StoredState } from '$lib/device/stored-state.svelte';
import { noAnswer, refusalIn } from './hub-error';
import { readJson } from './read-json';

const TIMEOUT_MS = 10_000;
/** An event with pictures is given time to go up a slow line. */
const SLOWEST_BYTES_PER_MS = 50;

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
  readonly stored = new StoredState<Stored>('hub.1', { address: '', pass: null, visiting: '' });
  readonly builtIn = addressInPage();
  readonly address: string = $derived(this.stored.current.address || this.builtIn);
  readonly credentials: Stored['pass'] = $derived(
    this.stored.current.pass?.address === this.address ? this.stored.current.pass : null
  );
  readonly role: Role = $derived(this.credentials?.role ?? 'visitor');

  /** Throws a `HubError`. Pass the result to `checkedAnswer`. */
  async call(
    path: string,
    { method, body, address = this.address, token }: Call = {}
  ): Promise<unknown> {
    const bearer = token ?? (address === this.address ? this.credentials?.token : '');
    const timeout = new AbortController();
    const text: string | undefined = JSON.stringify(body);
    const timer = setTimeout(
      () => timeout.abort(),
      TIMEOUT_MS + (text?.length ?? 0) / SLOWEST_BYTES_PER_MS
    );
    const response = await fetch(`${address}api/${path}`, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: {
        ...(bearer && { Authorization: `Bearer ${bearer}` }),
        ...(body !== undefined && { 'Content-Type': 'application/json' })
      },
      body: text,
      signal: timeout.signal
    }).catch(() => null);
    const answer = response && (await readJson(response).catch(() => null));
    clearTimeout(timer);
    if (!response) throw noAnswer('net.unreachable');
    // A hotel's sign-in page answers too, and must not pass for the hub's yes or no.
    if (!answer) throw noAnswer('net.notAHub');
    if (!response.ok) throw refusalIn(answer, response.status);
    return answer;
  }
}

export const hub = new Hub();
