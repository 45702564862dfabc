import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { ErrorCode } from '$lib/core/errors/error';
import { Refusal } from './refusal';

export const DEFAULT_REQUESTS_PER_SECOND = 300;
const WINDOW_SECONDS = 10;

class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly points: number,
    seconds: number,
    private readonly code: Extract<ErrorCode, `hub.tooMany${string}`>
  ) {
    this.limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  /** Counts a use, and refuses it if it is over the limit. */
  async consume(key: string, points = 1): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key, points);
    if (consumedPoints > this.points) throw this.refusal(msBeforeNext);
  }

  /** Takes back one use. */
  refund(key: string): void {
    void this.limiter.reward(key);
  }

  /** Counts work that has been done already. It is the next request that is refused. */
  record(key: string, points = 1): void {
    void this.limiter.penalty(key, points);
  }

  /** Refuses if the limit is used up, without counting a use. */
  async check(key: string): Promise<void> {
    const used = await this.limiter.get(key);
    if (used && used.consumedPoints >= this.points) throw this.refusal(used.msBeforeNext);
  }

  private refusal(ms: number): Refusal {
    const seconds = Math.max(1, Math.ceil(ms / 1000));
    return new Refusal(429, { code: this.code, data: { seconds } }, seconds);
  }
}

/** Some proxies add the client's port, which changes with each connection. */
function ipIn(forwarded: string): string | undefined {
  const bracketed = /^\[(.+)\](:\d+)?$/.exec(forwarded)?.[1];
  const withoutPort = forwarded.replace(/:\d+$/, '');
  return [bracketed ?? forwarded, withoutPort].find(isIP);
}

/** A whole venue may share one IP address, so the limits by address are generous. */
export class RateLimits {
  readonly requests: RateLimit;
  readonly wrongPairingCodes = new RateLimit(20, 60, 'hub.tooManyPairingCodes');
  readonly wrongRoomCodes = new RateLimit(200, 60, 'hub.tooManyRoomCodes');
  readonly newRooms = new RateLimit(600, 600, 'hub.tooManyRooms');
  /** By token. A game sends ten a second, and a device may have two windows. */
  readonly liveGames = new RateLimit(125, 5, 'hub.tooManyMessages');
  /** This one is counted by socket. */
  readonly messages = new RateLimit(250, 5, 'hub.tooManyMessages');

  constructor(
    requestsPerSecond: number,
    private readonly proxies: number
  ) {
    this.requests = new RateLimit(
      requestsPerSecond * WINDOW_SECONDS,
      WINDOW_SECONDS,
      'hub.tooManyRequests'
    );
  }

  /** Each trusted proxy adds one address to the header; any before those are the client's own claim. */
  addressOf({ headers, socket }: IncomingMessage): string {
    const forwarded = String(headers['x-forwarded-for'] ?? '')
      .split(',')
      .map((one) => one.trim());
    const client = this.proxies > 0 ? forwarded.at(-this.proxies) : undefined;
    return ipIn(client ?? '') ?? socket.remoteAddress ?? '';
  }
}
