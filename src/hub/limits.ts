import type { IncomingMessage } from 'node:http';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { ErrorCode } from '$lib/core/errors/error';
import { Refusal } from './refusal';

export const DEFAULT_RATE = 300;
const WINDOW_SECONDS = 10;

export class Limit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly points: number,
    seconds: number,
    private readonly code: Extract<ErrorCode, `hub.tooMany${string}`>
  ) {
    this.limiter = new RateLimiterMemory({ points, duration: seconds });
  }

  async spend(key: string, points = 1): Promise<void> {
    const { consumedPoints, msBeforeNext } = await this.limiter.penalty(key, points);
    if (consumedPoints > this.points) throw this.refusal(msBeforeNext);
  }

  /** Counts work that has been done already. It is the next request that is refused. */
  charge(key: string, points = 1): void {
    void this.limiter.penalty(key, points);
  }

  async check(key: string): Promise<void> {
    const used = await this.limiter.get(key);
    if (used && used.consumedPoints >= this.points) throw this.refusal(used.msBeforeNext);
  }

  private refusal(ms: number): Refusal {
    const seconds = Math.max(1, Math.ceil(ms / 1000));
    return new Refusal(429, { code: this.code, data: { seconds } }, seconds);
  }
}

/** A whole venue may share one address, so what is counted by address is generous. */
export class Limits {
  readonly requests: Limit;
  readonly wrongPairingCodes = new Limit(20, 60, 'hub.tooManyPairingCodes');
  readonly wrongRoomCodes = new Limit(200, 60, 'hub.tooManyRoomCodes');
  readonly newRooms = new Limit(600, 600, 'hub.tooManyRooms');
  /** By socket. */
  readonly messages = new Limit(250, 5, 'hub.tooManyMessages');

  constructor(
    requestsPerSecond: number,
    private readonly proxies: number
  ) {
    this.requests = new Limit(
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
    return (this.proxies > 0 && forwarded.at(-this.proxies)) || (socket.remoteAddress ?? '');
  }
}
