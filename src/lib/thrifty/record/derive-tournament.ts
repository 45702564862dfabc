import type { Step, Tournament } from '$lib/thrifty/boards/bracket';
import type { StoredEntry } from './entry';
import { entriesOf, type DataOf } from './kinds';

export interface RecordedTournament extends Tournament {
  id: string;
  /** The player record behind each seat. An erased player's name is empty. */
  records: string[];
  /** Given if it decides a prize. */
  final?: DataOf<'tournament'>['final'];
}

export function withStep(log: Step[], { at, step }: DataOf<'step'>): Step[] {
  if (at > log.length) return log;
  return step ? [...log.slice(0, at), step] : log.slice(0, at);
}

/** The tournament that was begun last and has not been ended. */
export function deriveTournament(entries: StoredEntry[]): RecordedTournament | null {
  const starts = entriesOf('tournament', entries);
  const start = starts.filter(({ data }) => !data.isOld).at(-1) ?? starts[0];
  if (!start?.about) return null;
  const own = entries.filter(({ about }) => about === start.about);

  const players = Array<string>(start.data.size).fill('');
  const records = [...players];
  for (const { player = '', data } of entriesOf('seat', own)) {
    if (data.seat >= players.length) continue;
    players[data.seat] = data.name;
    records[data.seat] = player;
  }

  // Devices may have upgraded copies of different lengths, so old steps go by place, not by time.
  const steps = entriesOf('step', own).map(({ data }) => data);
  const old = steps.filter(({ isOld }) => isOld).sort((a, b) => a.at - b.at);
  const log = [...old, ...steps.filter(({ isOld }) => !isOld)].reduce(withStep, []);
  const { final } = start.data;
  return { id: start.about, players, records, log, ...(final && { final }) };
}
