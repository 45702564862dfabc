import { resolve } from '$app/paths';
import { StoredState } from '$lib/device/stored-state.svelte';
import { noAnswer, refusalIn, unreachable, type HubError } from './hub-error';
import { readJson } from './read-json';

const TIMEOUT_MS = 10_000;
/** The timeout grows with the body, so that an event with pictures can be sent on a slow network. */
const SLOWEST_BYTES_PER_MS = 50;

export type Role = 'visitor' | 'viewer' | 'device' | 'organiser';

interface HubSettings {
  /** If it is empty, the address that is built into the page is used. */
  address: string;
  /** This device's credentials. The token is sent only to the hub that issued it. */
  pass: { address: string; token: string; role: Role; admittedAt: number } | null;
  /** The `admittedAt` of a pass that the hub did not know. The pass stays, as a restore may revive it. */
  refusedPass?: number;
  /** The event whose code this visitor scanned. */
  visiting: string;
  /** That event has a sponsor. Visitors play without the sponsor's drop. */
  isSponsored?: boolean;
}

/** A hub sets this tag to "here" in the pages that it serves. A static build may hold an address. */
function addressInPage(): string {
  const tag =
    globalThis.document?.querySelector<HTMLMetaElement>('meta[name=thrifty-hub]')?.content;
  if (!tag) return '';
  return tag === 'here' ? new URL(resolve('/'), location.href).href : tag.replace(/\/?$/, '/');
}

interface CallOptions {
  method?: string;
  body?: unknown;
  /** These two let an address or a token be tried before it is stored. */
  address?: string;
  token?: string;
}

/** The hub that this device uses, if it has one. */
class Hub {
  readonly stored = new StoredState<HubSettings>('hub.1', {
    address: '',
    pass: null,
    visiting: ''
  });
  readonly builtIn = addressInPage();
  readonly address: string = $derived(this.stored.current.address || this.builtIn);
  readonly credentials: HubSettings['pass'] = $derived(
    this.stored.current.pass?.address === this.address ? this.stored.current.pass : null
  );
  readonly role: Role = $derived(this.credentials?.role ?? 'visitor');
  /** The hub refused this device's token the last time that it was sent. */
  readonly isRevoked: boolean = $derived(
    !!this.credentials && this.credentials.admittedAt === this.stored.current.refusedPass
  );

  /** Brings `isRevoked` up to date, if the hub can be reached. */
  async checkCredentials(): Promise<void> {
    if (this.credentials) await this.call('hello').catch(() => undefined);
  }

  /** Throws a `HubError`. Pass the result to `checkedAnswer`. */
  async call(
    path: string,
    { method, body, address = this.address, token }: CallOptions = {}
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
        ...(bearer && { Authorization: /* @wc-ignore */ `Bearer ${bearer}` }),
        ...(body !== undefined && { 'Content-Type': 'application/json' })
      },
      body: text,
      signal: timeout.signal
    }).catch(() => null);
    const answer = response && (await readJson(response).catch(() => null));
    clearTimeout(timer);
    if (!response) throw unreachable(address);
    // A Wi-Fi sign-in page answers too, and must not be taken for the hub.
    if (!answer) throw noAnswer('net.notAHub');
    const refusal = response.ok ? undefined : refusalIn(answer, response.status);
    if (address === this.address && bearer === this.credentials?.token) this.noteVerdict(refusal);
    if (refusal) throw refusal;
    return answer;
  }

  private noteVerdict(refusal: HubError | undefined): void {
    const isRevoked = refusal?.code === 'hub.unknownToken';
    // Any other refusal says nothing about the token.
    if ((refusal && !isRevoked) || isRevoked === this.isRevoked) return;
    this.stored.update({ refusedPass: isRevoked ? this.credentials?.admittedAt : undefined });
  }
}

export const hub = new Hub();
