import { preferredCopy } from '$lib/core/canonical';
import { UNEDITED, type Editable, type Run, type RunRecord } from './run';

const FIELDS: (keyof Editable)[] = ['name', 'hidden', 'staff'];

/** All that is left of an erased run: enough to keep an old copy from bringing it back. */
export function erased({ id, eventId }: Pick<Run, 'id' | 'eventId'>): RunRecord {
  const nothing = { deviceId: '', endedAt: 0, pauses: 0, score: 0, ruleset: '', outcomes: '' };
  return {
    run: { ...UNEDITED, ...nothing, id, eventId, origin: 'fresh', venue: 'booth', erased: true },
    replay: ''
  };
}

/**
 * Joins two copies of one run. The result is the same in any order and however often it is done:
 * an erasure wins, each field takes its most edited value, and any tie is settled by content.
 */
export function mergeRecords(a: RunRecord, b: RunRecord): RunRecord {
  if (a.run.erased || b.run.erased) return erased(a.run);
  const asPlayed = ({ run, replay }: RunRecord): RunRecord => ({
    run: { ...run, ...UNEDITED },
    replay
  });
  const merged = preferredCopy(asPlayed(a), asPlayed(b));
  const revisions = { ...UNEDITED.revisions };
  for (const field of FIELDS) {
    const lead = a.run.revisions[field] - b.run.revisions[field];
    const value = preferredCopy(a.run[field], b.run[field], lead);
    revisions[field] = Math.max(a.run.revisions[field], b.run.revisions[field]);
    Object.assign(merged.run, { [field]: value, revisions });
  }
  const details =
    a.details && b.details ? preferredCopy(a.details, b.details) : (a.details ?? b.details);
  return details ? { ...merged, details } : merged;
}
