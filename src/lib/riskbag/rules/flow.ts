import { shuffle } from '$lib/core/random';
import { livingSeats, note, type Match, type Play } from './match';
import { add, noPieces, tradesFor } from './pieces';
import { ITEM_COSTS, ITEMS, RULES } from './tuning';

// The order of play: turns, then the market, then the next round.

export const overclockDraws = ({ settings, round }: Pick<Match, 'settings' | 'round'>): number =>
  settings.overclock ? Math.max(0, round - RULES.overclockFrom + 1) : 0;

function renewCues({ seats }: Match): void {
  for (const seat of seats) seat.cue++;
}

export function startTurnClock({ match, now }: Play): void {
  match.deadline = match.settings.isTimed ? now + RULES.turnSeconds * 1000 : null;
}

function openTurn(play: Play): void {
  const { match } = play;
  const [seat] = match.waiting;
  match.seats[seat].forced += overclockDraws(match);
  startTurnClock(play);
  note(match, { type: 'turn', seat });
}

export function openRound(play: Play): void {
  const { match } = play;
  const living = livingSeats(match);
  const first = Math.max(
    0,
    living.findIndex((seat) => seat > match.opener)
  );
  match.round++;
  match.phase = 'turn';
  match.waiting = [...living.slice(first), ...living.slice(0, first)];
  [match.opener] = match.waiting;
  for (const seat of match.seats) seat.offers = [];
  if (overclockDraws(match) > 0) match.bag.short += living.length;
  note(match, { type: 'round', round: match.round, forced: overclockDraws(match) });
  renewCues(match);
  openTurn(play);
}

function openMarket(play: Play): void {
  const { match, random, now } = play;
  const living = livingSeats(match);
  for (const seat of living.map((at) => match.seats[at])) {
    const stock = ITEMS.filter((item) => item !== 'firewall' || !seat.items.includes(item));
    seat.offers = shuffle(random, stock).slice(0, RULES.offers);
  }
  const canBuy = (at: number): boolean =>
    match.seats[at].offers.some((item) => tradesFor(match.seats[at].vault, ITEM_COSTS[item]));
  match.phase = 'market';
  match.waiting = match.settings.isShared ? living.filter(canBuy) : living;
  match.deadline = now + RULES.marketSeconds * 1000;
  note(match, { type: 'market' });
  callShopper(play);
}

function callShopper(play: Play): void {
  const { match, now } = play;
  if (match.waiting.length === 0) openRound(play);
  else if (match.settings.isShared) match.deadline = now + RULES.sharedMarketSeconds * 1000;
}

/** Takes `seats` off the waiting list, and moves play on if it was waiting for them. */
export function release(play: Play, seats: number[]): void {
  const { match } = play;
  const wasFirst = seats.includes(match.waiting[0]);
  match.waiting = match.waiting.filter((seat) => !seats.includes(seat));
  const isOver = livingSeats(match).length <= 1;
  if (match.phase === 'turn' && (wasFirst || isOver)) {
    add(match.bag, match.hand);
    match.hand = noPieces();
    renewCues(match);
  }
  if (isOver) {
    Object.assign(match, { phase: 'over', waiting: [], deadline: null } satisfies Partial<Match>);
    note(match, { type: 'over' });
  } else if (wasFirst && match.phase === 'market') callShopper(play);
  else if (wasFirst && match.waiting.length > 0) openTurn(play);
  else if (wasFirst) openMarket(play);
}

/** Puts out, together, all who have just reached 0 HP. With `ender`, that seat's turn ends too. */
export function settle(play: Play, ender?: number): void {
  const { match } = play;
  const fallen = [...match.seats.keys()].filter(
    (seat) => match.seats[seat].hp === 0 && !match.outs.flat().includes(seat)
  );
  if (fallen.length > 0) match.outs.push(fallen);
  for (const seat of fallen) {
    Object.assign(match.seats[seat], { forced: 0, offers: [] });
    note(match, { type: 'out', seat });
  }
  release(play, ender === undefined ? fallen : [...fallen, ender]);
}
