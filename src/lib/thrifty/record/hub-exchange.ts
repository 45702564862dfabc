import { bundleFor, checkBundle, type Bundle, type Holdings } from './bundle';
import { receive, writerOf, type DeviceLog } from './device-log';
import { countAhead, countIn, type Heads } from './entry';

/** Small enough for one request on a slow network, and for a hub to check without stalling. */
const ENTRIES_PER_REQUEST = 200;

export interface HubRequest {
  bundle: Bundle;
  /** Shows that the sender's log is its own. */
  secret: string;
}

export interface HubLink {
  /** Only the organiser may pass on the logs of other devices. */
  canRelay: boolean;
  post(request: HubRequest): Promise<Bundle>;
  /** Runs `work` on the event's record in one transaction. */
  inLog<T>(work: (log: DeviceLog) => Promise<T>): Promise<T>;
}

export interface HubStanding {
  /** What the hub held at the end. */
  heads: Heads;
  /** The hub holds another version of some device's log. */
  hasFork: boolean;
}

/**
 * Sends what the hub lacks and takes what this device lacks. Nothing is remembered between two
 * exchanges, so a hub that was restored from a backup is simply sent what it has lost.
 */
export async function exchangeWithHub({ canRelay, post, inLog }: HubLink): Promise<HubStanding> {
  let hub: Holdings | undefined;
  for (let last = ''; ;) {
    const request = await inLog(async (log) => {
      const { heads, pictures, secret } = log.state;
      const from = writerOf(log.state);
      const options = { only: canRelay ? undefined : from, maxEntries: ENTRIES_PER_REQUEST };
      // The first request sends nothing, and only asks what the hub holds.
      const theirs = hub ?? { heads, picturesTag: pictures };
      return {
        secret,
        bundle: await bundleFor(log, theirs, { from, madeAt: log.self.now }, options)
      };
    });
    const answer = await post(request);
    const checked = checkBundle(answer, request.bundle.heads);
    const { heads, pictures, forks } = await inLog(async (log) => ({
      ...(await receive(log, checked, 'hub')),
      ...log.state
    }));
    hub = answer;

    const own = request.bundle.from;
    const toSend = canRelay
      ? countAhead(heads, hub.heads)
      : countIn(heads, own) - countIn(hub.heads, own);
    const isLevel =
      toSend === 0 && countAhead(hub.heads, heads) === 0 && `${pictures}` === `${hub.picturesTag}`;
    const position = JSON.stringify([heads, hub.heads, pictures, hub.picturesTag]);
    // A forked log never levels out, so the exchange also ends when a round changes nothing.
    if (isLevel || position === last) return { heads: hub.heads, hasFork: forks.length > 0 };
    last = position;
  }
}
