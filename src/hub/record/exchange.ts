import * as v from 'valibot';
import { AppError } from '$lib/core/errors/error';
import {
  Bundle,
  bundleFor,
  checkBundle,
  merge,
  type CheckedBundle
} from '$lib/thrifty/record/bundle';
import { whyNotFromDevice } from '$lib/thrifty/record/hub-rules';
import { offerPictures } from '$lib/thrifty/record/log';
import type { Role } from '$hub/access';
import type { HubContext } from '$hub/context';
import { checked, Refusal, refuse } from '$hub/refusal';
import type { RunWriter } from '$hub/runs/writer';
import { openLog } from './open-log';
import { readLogState } from './sql-log';

const MAX_ENTRIES = 500;

const refuseIfLong = (entries: unknown[]): boolean =>
  entries.length <= MAX_ENTRIES || refuse(400, 'hub.listTooLong', { limit: MAX_ENTRIES });

const Request = v.object({
  bundle: v.object({
    ...Bundle.entries,
    entries: v.pipe(v.array(v.any()), v.check(refuseIfLong), Bundle.entries.entries)
  }),
  secret: v.pipe(v.string(), v.maxLength(64))
});

export interface ExchangeRequest {
  eventId: string;
  role: Role;
  body: unknown;
  /** Runs the checking of replays, so that its time can be counted against the sender. */
  metered<T>(work: () => T): T;
}

/** Takes a device's bundle, and answers with what that device lacks. */
export async function exchange(
  { store, now }: HubContext,
  writer: RunWriter,
  { eventId, role, body, metered }: ExchangeRequest
): Promise<Bundle> {
  const { bundle: sent, secret } = checked(Request, body);
  if (sent.eventId !== eventId) refuse(400, 'hub.eventIdMismatch');
  if (role === 'viewer' && (sent.entries.length > 0 || sent.pictures)) refuse(403, 'hub.watchOnly');
  const heads = (await store.use((db) => readLogState(db, eventId)))?.heads ?? {};
  let bundle: CheckedBundle;
  try {
    bundle = metered(() => checkBundle(sent, heads));
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    if (error.code === 'file.newer') refuse(422, 'hub.needsUpdate');
    refuse(400, 'hub.badBundle');
  }

  return writer.change(async (transaction) => {
    const log = await openLog(transaction, eventId, now());
    const answer = (): Promise<Bundle> =>
      bundleFor(log, bundle, { from: 'hub', madeAt: now() }, { maxEntries: MAX_ENTRIES });
    // Even a merge of no entries would note what the sender claims to hold.
    if (role === 'viewer') return answer();
    const objection =
      role === 'organiser' ? undefined : await whyNotFromDevice(log, bundle, secret);
    if (objection) throw new Refusal(403, objection);

    const before = JSON.stringify(log.state);
    await merge(log, { ...bundle, pictures: undefined });
    // Pictures are stored with the event, so they wait until it has arrived.
    if (bundle.pictures && log.state.facts.event) await offerPictures(log, bundle.pictures);
    if (JSON.stringify(log.state) !== before) await log.saveState();
    return answer();
  });
}
