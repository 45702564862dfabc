import { plural } from '$lib/core/format';
import { isolated } from '$lib/core/names';
import type { LogEntry } from '$lib/riskbag/rules/match';
import { totalOf } from '$lib/riskbag/rules/pieces';
import { cardName } from './items';
import { materialList } from './names';

type Seats = { name: string }[];
type Entry<Type> = Extract<LogEntry, { type: Type }>;

function roundLine({ round, forced }: Entry<'round'>): string {
  if (forced === 0) return `Round ${round} begins.`;
  return plural(
    forced,
    [
      'Round {round} begins. Overclock gives everyone # forced draw.',
      'Round {round} begins. Overclock gives everyone # forced draws.'
    ],
    { round }
  );
}

/** What a bust has cost its player. */
export function lossLine({ seat, lost }: Entry<'bust'>, seats: Seats): string {
  const who = isolated(seats[seat].name);
  if (lost === 0) return `${who} had no materials to lose.`;
  return plural(lost, ['{who} loses # material.', '{who} loses # materials.'], { who });
}

export function logLine(entry: LogEntry, seats: Seats): string {
  const who = 'seat' in entry ? isolated(seats[entry.seat].name) : '';
  switch (entry.type) {
    case 'round':
      return roundLine(entry);
    case 'drew':
      return {
        pcb: `${who} draws a PCB.`,
        blueprint: `${who} draws a Blueprint.`,
        battery: `${who} draws a Battery.`,
        short: `${who} draws a Short-Circuit.`,
        virus: `${who} draws a Virus.`
      }[entry.piece];
    case 'bust':
      return [
        entry.threat === 'short' ? 'That is a second Short-Circuit!' : 'That is a second Virus!',
        lossLine(entry, seats)
      ].join(' ');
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
        ? `${who} uses ${cardName(entry.item)}.`
        : `${who} uses ${cardName(entry.item)} on ${isolated(seats[entry.target].name)}.`;
    case 'bought':
      return `${who} buys ${cardName(entry.item)}.`;
    case 'traded':
      return {
        pcb: `${who} trades for a PCB.`,
        blueprint: `${who} trades for a Blueprint.`,
        battery: `${who} trades for a Battery.`
      }[entry.get];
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
