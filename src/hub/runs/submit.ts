import * as v from 'valibot';
import { canonical } from '$lib/core/canonical';
import { AppError } from '$lib/core/errors/error';
import { NO_EVENT } from '$lib/core/no-event';
import { wholeNumber } from '$lib/core/schema';
import { nameProblem } from '$lib/core/word-filter';
import { edited, ORIGINS, UNEDITED, type Run } from '$lib/thrifty/boards/run';
import { draftsFor } from '$lib/thrifty/record/old-data';
import { factsOf } from '$lib/thrifty/rules/facts';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import type { Role } from '$hub/access';
import { Id, Name, OptionalId } from '$hub/fields';
import { isInRecord, openLog, writeAsHub } from '$hub/record/open-log';
import { checked, Refusal, refuse } from '$hub/refusal';
import { editRun } from './moderate';
import { refOf, type HubRun, type RunTransaction } from './transaction';

const EDITABLE = ['name', 'hidden', 'staff'] as const;
const Count = wholeNumber(0, 1_000_000);

/** Anything else in a body is dropped unread, so contact details are never stored. */
const Submission = v.object({
  id: Id,
  name: v.nullish(Name, ''),
  replay: v.string(),
  eventId: v.nullish(Id, NO_EVENT),
  deviceId: OptionalId,
  endedAt: v.optional(wholeNumber(0, Date.UTC(5000, 0))),
  origin: v.optional(v.picklist(ORIGINS), 'fresh'),
  venue: v.optional(v.picklist(['booth', 'practice']), 'booth'),
  pauses: v.optional(Count, 0),
  hidden: v.optional(v.boolean(), false),
  staff: v.optional(v.boolean(), false),
  revisions: v.optional(v.object({ name: Count, hidden: Count, staff: Count }))
});

/** Checks a posted run and works its score out from the replay. A visitor's run is always practice. */
export function readSubmission(body: unknown, role: Role, sender: string, now: number): HubRun {
  const { replay, revisions, endedAt = now, ...claimed } = checked(Submission, body);
  const isTrusted = role !== 'visitor';
  try {
    const unedited = { ...UNEDITED.revisions, name: claimed.name ? 1 : 0 };
    const run: Run = {
      ...claimed,
      ...factsOf(verifyReplay(replay)),
      endedAt,
      erased: false,
      venue: isTrusted ? claimed.venue : 'practice',
      // A visitor's count of edits must never outrank the organiser's.
      revisions: (isTrusted && revisions) || unedited
    };
    return { run, replay, isTrusted, sender, ref: refOf(replay) };
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    throw new Refusal(error.code === 'replay.tooLarge' ? 413 : 422, error);
  }
}

/** What to store when a run that the hub already has is posted again. */
function mergeResent(stored: HubRun, sent: HubRun, role: Role): HubRun {
  if (stored.run.erased) return stored;
  // A paired device's copy replaces one that a visitor sent, but edits made since then stay.
  const { name, hidden, staff, revisions } = stored.run;
  const known =
    sent.isTrusted && !stored.isTrusted
      ? { ...sent, run: { ...sent.run, name, hidden, staff, revisions } }
      : stored;
  if (role === 'organiser') {
    const run = { ...known.run, revisions: { ...revisions } };
    for (const field of EDITABLE) {
      if (sent.run.revisions[field] <= revisions[field]) continue;
      Object.assign(run, { [field]: sent.run[field] });
      run.revisions[field] = sent.run.revisions[field];
    }
    return { ...known, run };
  }
  // A run is stored before its player names it, so its own device may send the name afterwards.
  // Paired devices know each other's ids, so the token must be the same too.
  const isNamedNow =
    revisions.name === 0 &&
    !name &&
    sent.run.name &&
    sent.sender === known.sender &&
    sent.run.deviceId &&
    sent.run.deviceId === known.run.deviceId;
  return isNamedNow ? { ...known, run: edited(known.run, 'name', sent.run.name) } : known;
}

export interface SubmissionResult {
  saved: HubRun;
  isNew: boolean;
  isNameRefused: boolean;
}

export async function storeSubmission(
  transaction: RunTransaction,
  claimed: HubRun,
  role: Role,
  now: number
): Promise<SubmissionResult> {
  const found = await transaction.find(claimed.run.id, claimed.ref);
  const stored = found.find(({ run }) => run.id === claimed.run.id);
  if (stored && !stored.run.erased && stored.ref !== claimed.ref) refuse(409, 'hub.idTaken');
  if (!stored && found.length > 0) refuse(409, 'hub.duplicateReplay');

  // A booth's names have been through its own filter, which its staff may overrule.
  const blockedWords = (await transaction.settingsOf(claimed.run.eventId))?.blockedWords;
  const isNameRefused = role === 'visitor' && nameProblem(claimed.run.name, blockedWords) !== null;
  const sent = isNameRefused
    ? { ...claimed, run: { ...claimed.run, name: '', revisions: UNEDITED.revisions } }
    : claimed;
  const saved = stored ? mergeResent(stored, sent, role) : sent;
  // A name that the hub already lists stays, even if the filter has learnt more words since.
  const result = { saved, isNew: !stored, isNameRefused: isNameRefused && !saved.run.name };
  if (stored && canonical(saved) === canonical(stored)) return result;
  if (stored && isInRecord(stored)) {
    const changed = EDITABLE.filter((field) => saved.run[field] !== stored.run[field]);
    const edits = Object.fromEntries(changed.map((field) => [field, saved.run[field]]));
    return { ...result, saved: await editRun(transaction, stored.ref, edits, now) };
  }
  await transaction.write(saved, stored?.run);
  if (!isInRecord(saved)) return result;

  // The event's devices get it from the record, which may also know that its player is erased.
  const log = await openLog(transaction, saved.run.eventId, now);
  await writeAsHub(transaction, log, await draftsFor(log, { records: [saved] }), now);
  const [recorded] = await transaction.find(saved.run.id, saved.ref);
  return { ...result, saved: recorded };
}
