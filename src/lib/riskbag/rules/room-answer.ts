import * as v from 'valibot';
import { distinctBy } from '$lib/core/distinct';
import { ITEMS } from './items';
import { BOT_STYLES, type LogEntry } from './match';
import { MATERIALS, PIECES, THREATS } from './pieces';
import type { RoomView } from './room';
import { isKnownVersion } from './rules-of';
import { MAX_SEATS } from './ruleset';
import type { MatchView } from './view';

/** Far above any real count. A screen draws one heart for each HP, so counts need a limit. */
const MAX_COUNT = 1000;

const upTo = (max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(max));
const list = <T>(item: v.GenericSchema<T>, max = MAX_COUNT): v.GenericSchema<T[]> =>
  v.pipe(v.array(item), v.maxLength(max));
const keyed = <T extends { id: unknown }>(
  item: v.GenericSchema<T>,
  max: number
): v.GenericSchema<T[]> => v.pipe(list(item, max), v.check(distinctBy('id')<T>));

const [Count, Serial, seat] = [MAX_COUNT, Number.MAX_SAFE_INTEGER, MAX_SEATS - 1].map(upTo);
const RulesVersion = v.pipe(Serial, v.check<number>(isKnownVersion));
const Time = v.pipe(v.number(), v.finite());
const Text = v.pipe(v.string(), v.maxLength(MAX_COUNT));
const item = v.picklist(ITEMS);
const materials = { pcb: Count, blueprint: Count, battery: Count };
const Materials = v.object(materials);
const Pieces = v.object({ ...materials, short: Count, virus: Count });
const entrant = {
  id: Text,
  name: Text,
  bot: v.nullable(v.picklist(BOT_STYLES)),
  look: v.optional(seat)
};

const riskyDraw = { busts: Count, of: Serial, round: Count, wasForced: v.boolean() };
const Tally = v.object({
  gambles: Serial,
  stops: Serial,
  busts: Serial,
  expectedBusts: v.pipe(v.number(), v.finite(), v.minValue(0)),
  bestEscape: v.nullable(v.object(riskyDraw)),
  lastHit: v.nullable(v.object({ ...riskyDraw, hpLeft: Count }))
});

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

function namesOnlyItsSeats({ seats, you, opener, waiting, outs, log }: MatchView): boolean {
  const logged = log.flatMap((entry) => [
    'seat' in entry ? entry.seat : 0,
    ('target' in entry && entry.target) || 0
  ]);
  return [you, opener, ...waiting, ...outs.flat(), ...logged].every((one) => one < seats.length);
}

const hasTallyForEachSeat = ({ seats, tallies }: MatchView): boolean =>
  !tallies || tallies.length === seats.length;

const View: v.GenericSchema<MatchView> = v.object({
  version: RulesVersion,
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
    MAX_SEATS
  ),
  phase: v.picklist(['turn', 'market', 'over']),
  round: Count,
  opener: seat,
  waiting: list(seat, MAX_SEATS),
  bag: Pieces,
  hand: Pieces,
  outs: list(list(seat, MAX_SEATS), MAX_SEATS),
  movedAt: Time,
  deadline: v.nullable(Time),
  log: keyed(Entry, MAX_COUNT),
  tallies: v.optional(list(Tally, MAX_SEATS)),
  you: v.union([seat, v.literal(-1)]),
  offers: list(item),
  cue: Serial
});

/** Checks a room that a hub has sent, so that no answer can break a screen. */
export const RoomAnswer: v.GenericSchema<unknown, { room: RoomView }> = v.object({
  room: v.object({
    code: Text,
    version: Serial,
    rulesVersion: RulesVersion,
    now: Time,
    you: v.nullable(Text),
    members: keyed(
      v.object({ ...entrant, isReady: v.boolean(), isOffline: v.optional(v.boolean()) }),
      MAX_SEATS
    ),
    overclock: v.boolean(),
    matchId: Text,
    view: v.nullable(v.pipe(View, v.check(namesOnlyItsSeats), v.check(hasTallyForEachSeat)))
  })
});
