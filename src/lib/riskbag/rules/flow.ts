import { shuffle } from '$lib/core/random';
import { ITEMS } from './items';
import { addToLog, livingSeats, type Draft, type Match } from './match';
import { add, noPieces } from './pieces';
import type { Ruleset } from './ruleset';
import { tradesFor } from './trades';

// The order of play: turns, then the market, then the next round.

type Progress = Pick<Match, 'settings' | 'round'>;

/** How many rounds Overclock has been running for, counting this one. */
const overclockRounds = (rules: Ruleset, { settings, round }: Progress): number =>
  settings.overclock ? Math.max(0, round - rules.overclock.fromRound + 1) : 0;

/** The forced draws that Overclock adds to each turn of this round. */
export const overclockDraws = (rules: Ruleset, match: Progress): number =>
  overclockRounds(rules, match) * rules.overclock.drawsPerRound;

function renewCues({ seats }: Match): void {
  for (const seat of seats) seat.cue++;
}

export function startTurnClock({ match, rules, now }: Draft): void {
  match.deadline = match.settings.isTimed ? now + rules.turnSeconds * 1000 : null;
}

function openTurn(draft: Draft): void {
  const { match, rules } = draft;
  const [seat] = match.waiting;
  match.seats[seat].forced += overclockDraws(rules, match);
  startTurnClock(draft);
  addToLog(match, { type: 'turn', seat });
}

export function openRound(draft: Draft): void {
  const { match, rules } = draft;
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
  if (overclockRounds(rules, match) > 0)
    match.bag.short += rules.overclock.shortsPerPlayer * living.length;
  addToLog(match, { type: 'round', round: match.round, forced: overclockDraws(rules, match) });
  renewCues(match);
  openTurn(draft);
}

function openMarket(draft: Draft): void {
  const { match, rules, random, now } = draft;
  const living = livingSeats(match);
  for (const seat of living.map((at) => match.seats[at])) {
    const stock = ITEMS.filter((item) => item !== 'firewall' || !seat.items.includes(item));
    seat.offers = shuffle(random, stock).slice(0, rules.offers);
  }
  const canBuy = (at: number): boolean =>
    match.seats[at].offers.some((item) => tradesFor(rules, match.seats[at].vault, item));
  match.phase = 'market';
  match.waiting = match.settings.isShared ? living.filter(canBuy) : living;
  match.deadline = now + rules.marketSeconds * 1000;
  addToLog(match, { type: 'market' });
  nextShopper(draft);
}

function nextShopper(draft: Draft): void {
  const { match, rules, now } = draft;
  if (match.waiting.length === 0) openRound(draft);
  else if (match.settings.isShared) match.deadline = now + rules.sharedMarketSeconds * 1000;
}

/** Takes `seats` off the waiting list, and moves play on if it was waiting for them. */
export function stopWaitingFor(draft: Draft, seats: number[]): void {
  const { match } = draft;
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
    addToLog(match, { type: 'over' });
  } else if (wasFirst && match.phase === 'market') nextShopper(draft);
  else if (wasFirst && match.waiting.length > 0) openTurn(draft);
  else if (wasFirst) openMarket(draft);
}

/** Puts out everyone who has just reached 0 HP, as one group, and ends the turn of `endsTurn`. */
export function eliminateAndAdvance(draft: Draft, endsTurn?: number): void {
  const { match } = draft;
  const eliminated = [...match.seats.keys()].filter(
    (seat) => match.seats[seat].hp === 0 && !match.outs.flat().includes(seat)
  );
  if (eliminated.length > 0) match.outs.push(eliminated);
  for (const seat of eliminated) {
    Object.assign(match.seats[seat], { forced: 0, offers: [] });
    addToLog(match, { type: 'out', seat });
  }
  stopWaitingFor(draft, endsTurn === undefined ? eliminated : [...eliminated, endsTurn]);
}
