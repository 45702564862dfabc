import * as v from 'valibot';
import { tidyName } from '$lib/core/names';
import { MAIN_PRIZE } from '$lib/event/prizes';
import { erased, type Run, type RunRecord } from '$lib/thrifty/boards/run';
import { inOrder, type StoredEntry } from './entry';
import { showsErasedRun } from './erasure';
import { entriesOf, Played, type EntryOf } from './kinds';
import { latestOf, type Ranked } from './latest';

type Edit = EntryOf<'name' | 'mark' | 'player'>;
type Fields = { name: string; hidden: boolean; staff: boolean; counts: boolean; person: string };

const revisionOf = ({ data }: Edit): number | undefined =>
  'revision' in data ? data.revision : undefined;
const rankOf = (edit: Edit): number => revisionOf(edit) ?? edit.stamp;

function editsTo<Field extends keyof Fields>(field: Field, edits: Edit[]): Edit[] {
  return edits.filter(({ data }) => field in data);
}

function valueOf<Field extends keyof Fields>(
  field: Field,
  edits: Edit[]
): Fields[Field] | undefined {
  const ranked = editsTo(field, edits).map((edit): Ranked<Fields[Field]> => ({
    rank: rankOf(edit),
    value: (edit.data as Fields)[field]
  }));
  return latestOf(ranked)?.value;
}

/** Version 1's count, and one more for each edit since. */
function editCount(field: keyof Fields, edits: Edit[]): number {
  const revisions = editsTo(field, edits).map(revisionOf);
  const oldCount = Math.max(0, ...revisions.map((revision) => revision ?? 0));
  return oldCount + revisions.filter((revision) => revision === undefined).length;
}

/** For each prize, the organiser's latest word on whether the run counts. */
function decisionsIn(marks: EntryOf<'mark'>[]): Run['counts'] {
  const prizeOf = ({ data }: EntryOf<'mark'>): string => data.prize ?? MAIN_PRIZE;
  const decisions = marks.filter(({ data }) => 'counts' in data);
  if (decisions.length === 0) return undefined;
  const latestFor = (prize: string): boolean =>
    !!valueOf(
      'counts',
      decisions.filter((mark) => prizeOf(mark) === prize)
    );
  return Object.fromEntries(decisions.map(prizeOf).map((prize) => [prize, latestFor(prize)]));
}

/** The entry that says whose run it is. */
export function namingOf(entries: StoredEntry[]): EntryOf<'name'> | undefined {
  const namings = entriesOf('name', entries);
  const ranked = namings.map((entry) => ({
    rank: rankOf(entry),
    value: [entry.data.name, entry.player ?? '']
  }));
  return namings[ranked.indexOf(latestOf(ranked) as Ranked<string[]>)];
}

/** Its player's edits are blank and the erasure has yet to arrive, so what they hid would show. */
function awaitsErasure(
  entries: StoredEntry[],
  entriesAbout: (id: string) => StoredEntry[]
): boolean {
  const naming = entries
    .filter(({ kind }) => kind === 'name')
    .sort(inOrder)
    .at(-1);
  if (!naming?.player) return false;
  const ofPlayer = entriesAbout(naming.player);
  const hasBlank = [naming, ...ofPlayer].some(({ data }) => data === null);
  return hasBlank && !ofPlayer.some(({ kind }) => kind === 'erase');
}

/** Works a run out from the entries about it. Undefined until the run itself has arrived. */
export function deriveRun(
  { id, eventId }: Pick<Run, 'id' | 'eventId'>,
  entries: StoredEntry[],
  entriesAbout: (player: string) => StoredEntry[]
): RunRecord | undefined {
  if (entries.some(showsErasedRun)) return erased({ id, eventId });

  // Two devices may each have upgraded a copy, or have been handed the same run.
  const copies = entriesOf('run', entries);
  const finished = copies.find(({ data }) => !data.isOld) ?? copies.at(0);
  const played = finished ?? entriesOf('start', entries)[0];
  if (!played) return undefined;

  const naming = namingOf(entries);
  const player = naming?.player;
  const ofPlayer = player ? entriesOf('player', entriesAbout(player)) : [];
  const marks = [...entriesOf('mark', entries), ...ofPlayer];
  const counts = decisionsIn(entriesOf('mark', entries));
  const game = v.parse(Played, played.data);
  // A device that has heard of a name uses its record, though the player may be someone else.
  const person = valueOf('person', ofPlayer) ?? `${player}-${game.deviceId}`.slice(0, 64);
  const run: Run = {
    id,
    eventId,
    ...game,
    ...(!finished && { isUnfinished: true }),
    name: tidyName(valueOf('name', ofPlayer) ?? naming?.data.name ?? ''),
    ...(player && { player, person }),
    hidden: !!valueOf('hidden', marks) || awaitsErasure(entries, entriesAbout),
    staff: valueOf('staff', marks) ?? false,
    ...(counts !== undefined && { counts }),
    revisions: {
      name: editCount('name', [...entriesOf('name', entries), ...ofPlayer]),
      hidden: editCount('hidden', marks),
      staff: editCount('staff', marks)
    },
    erased: false
  };
  return { run, replay: finished?.data.replay ?? '' };
}
