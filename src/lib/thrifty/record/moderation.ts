import { numberedName, playerKey } from '$lib/core/names';
import type { Run } from '$lib/thrifty/boards/run';
import { playerFor, write, type DeviceLog } from './device-log';
import type { Draft } from './entry';
import { draft, type DataOf } from './kinds';

type Changes = Pick<DataOf<'player'>, 'name' | 'hidden' | 'staff'>;

const recordsOf = (runs: Run[]): string[] => [
  ...new Set(runs.flatMap(({ player }) => player ?? []))
];

const editsTo = (runs: Run[], changes: DataOf<'player'>): Draft[] =>
  recordsOf(runs).map((about) => draft('player', changes, { about }));

/** Changes one run. Under another name, it becomes that player's. */
export async function editRun(
  log: DeviceLog,
  { id: about }: Run,
  { name, ...marks }: Changes & { counts?: boolean }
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
  await write(log, editsTo(own, isJoin ? { ...changes, person: other.person } : changes));
}

/** Says that the people behind one name are one person. If one is staff or hidden, all are. */
export function joinPeople(log: DeviceLog, people: Run[][]): Promise<void> {
  const changes: DataOf<'player'> = { person: people[0][0].person };
  for (const field of ['hidden', 'staff'] as const)
    if (people.some((runs) => runs.every((run) => run[field]))) changes[field] = true;
  return write(log, editsTo(people.flat(), changes));
}

/** Gives the person behind `runs` a name of their own, such as "Sam 2". */
export async function splitOff(log: DeviceLog, runs: Run[]): Promise<void> {
  const [{ name }] = runs;
  let number = 2;
  while ((await log.runsNamed(numberedName(name, number))).length > 0) number++;
  await write(log, editsTo(runs, { name: numberedName(name, number) }));
}

export const eraseRuns = (log: DeviceLog, ids: string[]): Promise<void> =>
  write(
    log,
    ids.map((about) => draft('erase', {}, { about }))
  );

/** Erases everyone who goes by `name`: their runs, also later ones, and their tournament seat. */
export async function erasePlayer(log: DeviceLog, name: string): Promise<void> {
  const own = await log.runsNamed(name);
  const { players = [], records = [] } = log.state.facts.tournament ?? {};
  const seats = records.filter((id, seat) => id && playerKey(players[seat]) === playerKey(name));
  const ownIds = new Set(own.map(({ id }) => id));

  // A run that was given to someone else stays, even if another device still has it as this player's.
  const erasedPlayers = [...new Set([...recordsOf(own), ...seats])];
  const linked = (await log.linkedTo(erasedPlayers)).filter(({ kind }) => kind === 'name');
  const renamed = (await log.runs()).filter((run) => run.revisions.name > 1);
  const others = [...linked.map(({ about = '' }) => about), ...renamed.map(({ id }) => id)];
  const keptRuns = [...new Set(others)].filter((id) => !ownIds.has(id));
  await write(
    log,
    erasedPlayers.map((about) => draft('erase', { keptRuns }, { about }))
  );
}
