import { isolated } from '$lib/core/names';
import type { LogEntry } from '$lib/riskbag/rules/match';
import { totalOf } from '$lib/riskbag/rules/pieces';
import { CARDS } from './items';
import { materialList, PIECE_NAMES } from './names';

type Seats = { name: string }[];
type Entry<Type> = Extract<LogEntry, { type: Type }>;

function roundLine({ round, forced }: Entry<'round'>): string {
  if (forced === 0) return `Round ${round} begins.`;
  return forced === 1
    ? `Round ${round} begins. Overclock gives everyone 1 forced draw.`
    : `Round ${round} begins. Overclock gives everyone ${forced} forced draws.`;
}

/** What a bust has cost its player. */
export function lossLine({ seat, lost }: Entry<'bust'>, seats: Seats): string {
  const who = isolated(seats[seat].name);
  if (lost === 0) return `${who} had no materials to lose.`;
  return lost === 1 ? `${who} loses 1 material.` : `${who} loses ${lost} materials.`;
}

export function logLine(entry: LogEntry, seats: Seats): string {
  const who = 'seat' in entry ? isolated(seats[entry.seat].name) : '';
  switch (entry.type) {
    case 'round':
      return roundLine(entry);
    case 'drew':
      return `${who} draws a ${PIECE_NAMES[entry.piece]}.`;
    case 'bust':
      return `That is a second ${PIECE_NAMES[entry.threat]}! ${lossLine(entry, seats)}`;
    case 'banked':
      return totalOf(entry.materials) === 0
        ? `${who} has nothing to bank.`
        : `${who} banks ${materialList(entry.materials)}.`;
    case 'stole':
      return `${who} steals ${materialList(entry.materials)}.`;
    case 'damaged':
      return `${who} loses 1 HP, and has ${entry.hp} left.`;
    case 'used':
      return entry.target === undefined
        ? `${who} uses ${CARDS[entry.item].name}.`
        : `${who} uses ${CARDS[entry.item].name} on ${isolated(seats[entry.target].name)}.`;
    case 'bought':
      return `${who} buys ${CARDS[entry.item].name}.`;
    case 'traded':
      return `${who} trades for a ${PIECE_NAMES[entry.get]}.`;
    default:
      return {
        market: 'The Black Market opens.',
        refill: 'A material ran out, so the bag is refilled.',
        over: 'The match is over.',
        turn: `It is ${who}’s turn.`,
        blocked: `${who}’s Firewall blocks the damage, and breaks.`,
        healed: `${who} gains 1 HP.`,
        out: `${who} is out.`,
        quit: `${who} quits.`,
        timedOut: `${who} ran out of time.`,
        away: `A bot plays for ${who} until they come back.`,
        back: `${who} is back.`
      }[entry.type];
  }
}
