import * as v from 'valibot';
import { distinctBy } from '$lib/core/distinct';
import { TEMPERAMENTS, type LogEntry } from './match';
import type { RoomView } from './room';
import { ITEMS, MATERIALS, PIECES, RULES, THREATS } from './tuning';
import type { View } from './view';

/** Far above any match. A screen draws a picture for each of some counts. */
const MOST = 1000;

const upTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const list = <T>(item: v.GenericSchema<T>, max = MOST): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(max));
const keyed = <T extends { id: unknown }>(
  item: v.GenericSchema<T>,
  max: number
): v.GenericSchema<T[]> => v.pipe(list(item, max), v.check(distinctBy('id')<T>));

const [Count, Serial, seat] = [MOST, Number.MAX_SAFE_INTEGER, RULES.maxPlayers - 1].map(upTo);
const Time = v.pipe(v.number(), v.finite());
const Text = v.pipe(v.string(), v.maxLength(MOST));
const item = v.picklist(ITEMS);
const materials = { pcb: Count, blueprint: Count, battery: Count };
const Materials = v.object(materials);
const Pieces = v.object({ ...materials, short: Count, virus: Count });
const entrant = { id: Text, name: Text, bot: v.nullable(v.picklist(TEMPERAMENTS)) };

const id = Serial;
const Entry: v.GenericSchema<LogEntry> = v.variant('type', [
  v.object({ id, type: v.literal('round'), round: Count, forced: Count }),
  v.object({ id, type: v.picklist(['market', 'refill', 'over']) }),
  v.object({
    id,
    type: v.picklist(['turn', 'blocked', 'healed', 'out', 'quit', 'timedOut', 'away', 'back']),
    seat
  }),
  v.object({ id, type: v.literal('drew'), seat, piece: v.picklist(PIECES) }),
  v.object({ id, type: v.literal('bust'), seat, threat: v.picklist(THREATS), lost: Count }),
  v.object({ id, type: v.picklist(['banked', 'stole']), seat, materials: Materials }),
  v.object({ id, type: v.literal('damaged'), seat, hp: Count }),
  v.object({ id, type: v.literal('used'), seat, item, target: v.optional(seat) }),
  v.object({ id, type: v.literal('bought'), seat, item }),
  v.object({ id, type: v.literal('traded'), seat, give: Materials, get: v.picklist(MATERIALS) })
]);

function namesOnlyItsSeats({ seats, you, opener, waiting, outs, log }: View): boolean {
  const logged = log.flatMap((entry) => [
    'seat' in entry ? entry.seat : 0,
    ('target' in entry && entry.target) || 0
  ]);
  return [you, opener, ...waiting, ...outs.flat(), ...logged].every((one) => one < seats.length);
}

const Table: v.GenericSchema<View> = v.object({
  version: Serial,
  settings: v.object({ overclock: v.boolean(), isShared: v.boolean(), isTimed: v.boolean() }),
  seats: keyed(
    v.object({
      ...entrant,
      hp: Count,
      vault: Materials,
      items: list(item),
      forced: Count,
      missed: Serial
    }),
    RULES.maxPlayers
  ),
  phase: v.picklist(['turn', 'market', 'over']),
  round: Count,
  opener: seat,
  waiting: list(seat, RULES.maxPlayers),
  bag: Pieces,
  hand: Pieces,
  outs: list(list(seat, RULES.maxPlayers), RULES.maxPlayers),
  movedAt: Time,
  deadline: v.nullable(Time),
  log: keyed(Entry, MOST),
  you: v.union([seat, v.literal(-1)]),
  offers: list(item),
  cue: Serial
});

/** A room as a phone may hear of it from a hub. */
export const RoomAnswer: v.GenericSchema<{ room: RoomView }> = v.object({
  room: v.object({
    code: Text,
    version: Serial,
    now: Time,
    you: v.nullable(Text),
    members: keyed(v.object({ ...entrant, isReady: v.boolean() }), RULES.maxPlayers),
    overclock: v.boolean(),
    matchId: Text,
    view: v.nullable(v.pipe(Table, v.check(namesOnlyItsSeats)))
  })
});
