import { numberedName, playerKey } from '$lib/core/names';
import type { Run } from '$lib/thrifty/boards/run';
import { namingOf } from './derive-run';
import { playerFor, write, type DeviceLog } from './device-log';
import type { Draft } from './entry';
import { draft, entriesOf, type DataOf } from './kinds';
import { groupedByAbout } from './log';
import { oldSeatRecord } from './old-data';

type Changes = Pick<DataOf<'player'>, 'name' | 'hidden' | 'staff'>;

const recordsOf = (runs: Run[]): string[] => [
  ...new Set(runs.flatMap(({ player }) => player ?? []))
];

const idsOf = (runs: Run[]): string[] => runs.map(({ id }) => id);

/**
 * Edits the records behind `runs`. A run that was named in version 1 is also edited itself, because
 * an old rename that has yet to arrive would take it out of its record.
 */
async function editRecords(log: DeviceLog, runs: Run[], changes: DataOf<'player'>): Promise<void> {
  const { name, hidden, staff } = changes;
  const drafts: Draft[] = recordsOf(runs).map((about) => draft('player', changes, { about }));
  const entriesAbout = groupedByAbout(await log.about(idsOf(runs)));
  for (const { id: about, player } of runs) {
    if (namingOf(entriesAbout(about))?.data.revision === undefined) continue;
    if (name !== undefined) drafts.push(draft('name', { name }, { about, player }));
    if ((hidden ?? staff) !== undefined) drafts.push(draft('mark', { hidden, staff }, { about }));
  }
  await write(log, drafts);
}

/** Changes one run. Under another name, it becomes that player's. */
export async function editRun(
  log: DeviceLog,
  { id: about }: Run,
  { name, ...marks }: Changes & { counts?: boolean; prize?: string }
): Promise<void> {
  const drafts = Object.keys(marks).length > 0 ? [draft('mark', marks, { about })] : [];
  if (name !== undefined)
    drafts.push(draft('name', { name }, { about, player: await playerFor(log, name) }));
  await write(log, drafts);
}

/** Changes the player of `run`, with all their runs, also those that have not arrived yet. */
export async function editPlayer(log: DeviceLog, run: Run, changes: Changes): Promise<void> {
  const own = await log.runsNamed(run.name);
  if (own.length === 0) return editRun(log, run, changes);
  // Taking another player's name makes the two one person.
  const [other] = changes.name ? await log.runsNamed(changes.name) : [];
  const isJoin = !!other && !own.some(({ id }) => id === other.id);
  await editRecords(log, own, isJoin ? { ...changes, person: other.person } : changes);
}

/** Says that the people behind one name are one person. If one is staff or hidden, all are. */
export function joinPeople(log: DeviceLog, people: Run[][]): Promise<void> {
  const changes: DataOf<'player'> = { person: people[0][0].person };
  for (const field of ['hidden', 'staff'] as const)
    if (people.some((runs) => runs.every((run) => run[field]))) changes[field] = true;
  return editRecords(log, people.flat(), changes);
}

/** Gives the person behind `runs` a name of their own, such as "Sam 2". */
export async function splitOff(log: DeviceLog, runs: Run[]): Promise<void> {
  const [{ id, name }] = runs;
  // A second tap finds them renamed already.
  if (!(await log.runsNamed(name)).some((run) => run.id === id)) return;
  let number = 2;
  while ((await log.runsNamed(numberedName(name, number))).length > 0) number++;
  const changes = { name: numberedName(name, number) };

  const ownIds = new Set(idsOf(runs));
  const others = (await log.runsNamed(name)).filter(({ id }) => !ownIds.has(id));
  const isRecordShared = recordsOf(others).some((id) => recordsOf(runs).includes(id));
  if (!isRecordShared) return editRecords(log, runs, changes);
  const player = log.self.newId();
  await write(
    log,
    [...ownIds].map((about) => draft('name', changes, { about, player }))
  );
}

/** Lets the names of `runs` on to the display, exactly as they are spelt. */
export const approveNames = (log: DeviceLog, runs: Run[]): Promise<void> =>
  write(
    log,
    runs.map(({ id, name, player }) => draft('approval', { name }, { about: id, player }))
  );

export const eraseRuns = (log: DeviceLog, ids: string[]): Promise<void> =>
  write(
    log,
    ids.map((about) => draft('erase', {}, { about }))
  );

/** The records that a tournament has for the player, or would have if an old backup brought one. */
async function seatRecordsOf(log: DeviceLog, name: string, own: Run[]): Promise<string[]> {
  const seats = entriesOf('seat', await log.general()).filter(
    ({ data }) => playerKey(data.name) === playerKey(name)
  );
  const oldNamings = entriesOf('name', await log.about(idsOf(own))).filter(
    ({ data, player = '' }) => data.revision !== undefined && recordsOf(own).includes(player)
  );
  return [
    ...seats.flatMap(({ player }) => player ?? []),
    ...oldNamings.map(({ data }) => oldSeatRecord(log.state.eventId, data.name))
  ];
}

/**
 * A seat keeps the name that it began with, so its record may by now be that of a player with another
 * name. Their runs get a new record, or they would lose their name and marks with the old one.
 */
async function moveToNewRecords(log: DeviceLog, runs: Run[]): Promise<void> {
  const drafts = recordsOf(runs).flatMap((record) => {
    const player = log.self.newId();
    return runs
      .filter((run) => run.player === record)
      .flatMap(({ id: about, name, hidden, staff }): Draft[] => [
        draft('name', { name }, { about, player }),
        ...(hidden ? [draft('mark', { hidden }, { about })] : []),
        ...(staff ? [draft('mark', { staff }, { about })] : [])
      ]);
  });
  if (drafts.length > 0) await write(log, drafts);
}

/** Erases everyone who goes by `name`: their runs, also later ones, and their tournament seat. */
export async function erasePlayer(log: DeviceLog, name: string): Promise<void> {
  const own = await log.runsNamed(name);
  const ownIds = new Set(idsOf(own));
  const players = [...new Set([...recordsOf(own), ...(await seatRecordsOf(log, name, own))])];

  // A run that was given to someone else stays, even if another device still has it as this player's.
  const linked = (await log.linkedTo(players)).filter(({ kind }) => kind === 'name');
  const rest = (await log.runs()).filter(({ id }) => !ownIds.has(id));
  const renamed = rest.filter((run) => run.revisions.name > 1);
  const others = [...linked.map(({ about = '' }) => about), ...idsOf(renamed)];
  const keptRuns = [...new Set(others)].filter((id) => !ownIds.has(id));
  await moveToNewRecords(
    log,
    rest.filter(({ name, player = '' }) => name && players.includes(player))
  );
  await write(
    log,
    players.map((about) => draft('erase', { keptRuns }, { about }))
  );
  // Another device may have a run, and lack the entry that makes it this player's.
  await eraseRuns(log, [...ownIds]);
}
