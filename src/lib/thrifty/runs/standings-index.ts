import type { Calendar } from '$lib/core/calendar';
import { canonical } from '$lib/core/canonical';
import type { Run } from '$lib/thrifty/boards/run';
import {
  isListed,
  orderOf,
  playerOf,
  rankAll,
  rankPlayer,
  scopeOf,
  unranked,
  type Standing
} from '$lib/thrifty/boards/standings';
import type { Tables } from './database';

/** Raise this when the keys change shape, and every device rebuilds its index. */
const INDEX_VERSION = 2;
/** A key's order begins with the score in base 36; this much of it spans 1,296 points. */
const BAND_LENGTH = 7;

async function recount({ tallies }: Tables, before: Standing[], after: Standing[]): Promise<void> {
  const changes = new Map<string, Map<string, number>>();
  for (const [rows, change] of [
    [before, -1],
    [after, 1]
  ] as const) {
    for (const { keys, order } of rows) {
      const band = order.slice(0, BAND_LENGTH);
      for (const key of keys) {
        const list = key.slice(0, -order.length);
        const bands = changes.get(list) ?? new Map<string, number>();
        changes.set(list, bands.set(band, (bands.get(band) ?? 0) + change));
      }
    }
  }
  const stored = await tallies.bulkGet([...changes.keys()]);
  await tallies.bulkPut(
    [...changes].map(([list, bands], at) => {
      const counts = stored[at]?.counts ?? {};
      for (const [band, change] of bands) counts[band] = (counts[band] ?? 0) + change;
      return { list, counts };
    })
  );
}

/** The rows that are not among `others`. */
function without(rows: Standing[], others: Standing[]): Standing[] {
  const textOf = ({ player, day, keys }: Standing): string => `${player} ${day} ${keys}`;
  const texts = new Set(others.map(textOf));
  return rows.filter((row) => !texts.has(textOf(row)));
}

async function replace(
  { standings }: Tables,
  before: Standing[],
  after: Standing[]
): Promise<void> {
  const kept = new Set(after.map(({ id }) => id));
  await standings.bulkDelete(before.map(({ id }) => id).filter((id) => !kept.has(id)));
  // Each row is in seven indexes, so only one that differs is written.
  await standings.bulkPut(without(after, before));
}

export async function dropIndex(
  { standings, tallies, indexed }: Tables,
  eventId: string
): Promise<void> {
  await standings.where('player').startsWith(`${eventId}|`).delete();
  await tallies.where('list').startsWith(`${eventId}|`).delete();
  await indexed.delete(eventId);
}

export async function isIndexed(
  tables: Tables,
  eventId: string,
  calendar: Calendar
): Promise<boolean> {
  const wanted = { eventId, version: INDEX_VERSION, calendar };
  return canonical(await tables.indexed.get(eventId)) === canonical(wanted);
}

/** Rebuilds an event's index unless it was made for this calendar. Call it in a transaction. */
export async function ensureIndex(
  tables: Tables,
  eventId: string,
  calendar: Calendar
): Promise<void> {
  if (await isIndexed(tables, eventId, calendar)) return;
  const before = await tables.standings.where('player').startsWith(`${eventId}|`).toArray();
  const after = rankAll(await tables.runs.where({ eventId }).toArray(), calendar);
  await replace(tables, before, after);
  await tables.tallies.where('list').startsWith(`${eventId}|`).delete();
  await recount(tables, [], after);
  await tables.indexed.put({ eventId, version: INDEX_VERSION, calendar });
}

/** All of a run that its line in the index follows from. */
const lineOf = (run: Run): string => (isListed(run) ? `${playerOf(run)} ${orderOf(run)}` : '');

/** Brings the index in line with `runs`, which replace those of the same ids in `replaced`. */
export async function updateIndex(
  tables: Tables,
  runs: Run[],
  replaced: Map<string, Run>,
  calendar: Calendar
): Promise<void> {
  const changed = runs.filter((run) => {
    const old = replaced.get(run.id);
    return lineOf(run) !== (old ? lineOf(old) : '');
  });
  const former = changed.flatMap(({ id }) => replaced.get(id) ?? []);
  const players = new Map(
    [...former, ...changed].map((run) => [
      playerOf(run),
      { scope: scopeOf(run), fresh: [] as Standing[] }
    ])
  );
  for (const run of changed.filter(isListed))
    players.get(playerOf(run))?.fresh.push(unranked(run, calendar));

  const changedIds = new Set(changed.map(({ id }) => id));
  const before: Standing[] = [];
  const after: Standing[] = [];
  await Promise.all(
    [...players].map(async ([player, { scope, fresh }]) => {
      const stored = await tables.standings.where('player').equals(player).toArray();
      const ranked = rankPlayer(scope, [
        ...stored.filter(({ id }) => !changedIds.has(id)),
        ...fresh
      ]);
      for (const row of stored) before.push(row);
      for (const row of ranked) after.push(row);
    })
  );
  await replace(tables, before, after);
  await recount(tables, without(before, after), without(after, before));
}

/** How many lines of `list` are ahead of the one at `order`. */
export async function countAhead(
  { standings, tallies }: Tables,
  list: string,
  order: string
): Promise<number> {
  const band = order.slice(0, BAND_LENGTH);
  const higher = Object.entries((await tallies.get(list))?.counts ?? {}).filter(
    ([other]) => other < band
  );
  const withinBand = await standings
    .where('keys')
    .between(list + band, list + order)
    .count();
  return higher.reduce((sum, [, count]) => sum + count, withinBand);
}
