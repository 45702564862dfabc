import type { BotStyle, Entrant, LogEntry } from '$lib/riskbag/rules/match';
import { totalOf } from '$lib/riskbag/rules/pieces';
import { CARD_TYPES } from './items';

type Occasion = 'banks' | 'busts' | 'attacks' | 'isAttacked' | 'isOut' | 'wins';

const allLines = (): Record<BotStyle, Record<Occasion, string[]>> => ({
  careful: {
    banks: ['That is plenty for me.', 'I’ll stop while I can.', 'I sleep well at night.'],
    busts: ['But I checked twice!', 'I knew this would happen.'],
    attacks: ['I’m so sorry about this.', 'It’s only a precaution.'],
    isAttacked: ['What did I ever do?', 'I’m filing a report.'],
    isOut: ['At least I have a backup.'],
    wins: ['It pays to read the manual.', 'Is it safe to look now?']
  },
  steady: {
    banks: ['The numbers say stop.', 'It all adds up.', 'I’m right on schedule.'],
    busts: ['It was still the right call.', 'That was a rounding error.'],
    attacks: ['It’s nothing personal.', 'I did the sums. It’s you.'],
    isAttacked: ['I have made a note.', 'I allowed for that.'],
    isOut: ['I must check my sums.'],
    wins: ['It went just as I calculated.', 'The odds were right again.']
  },
  bold: {
    banks: ['Did you all see that?', 'I should have drawn more.', 'This bag loves me!'],
    busts: ['It was worth it!', 'I’d do it again!'],
    attacks: ['Catch this!', 'I got you a present!'],
    isAttacked: ['Is that all you’ve got?', 'Oh, now it’s on!'],
    isOut: ['What a way to go!'],
    wins: ['Who needs brakes?', 'Never tell me to stop!']
  }
});

/** A smaller hand is not worth a remark. */
const NOTABLE_HAND = 3;

/** The same `pick` gives the same line, so every phone in a room shows the same one. */
export function botLine(bot: BotStyle, occasion: Occasion, pick: number): string {
  const lines = allLines()[bot][occasion];
  return lines[pick % lines.length];
}

export interface Remark {
  seat: number;
  line: string;
}

function occasionsOf(entry: LogEntry): [seat: number, Occasion][] {
  if (entry.type === 'out') return [[entry.seat, 'isOut']];
  if (entry.type === 'bust') return [[entry.seat, 'busts']];
  if (entry.type === 'banked' && totalOf(entry.materials) >= NOTABLE_HAND)
    return [[entry.seat, 'banks']];
  if (entry.type !== 'used' || !['attack', 'fatal'].includes(CARD_TYPES[entry.item])) return [];
  const attack: [number, Occasion] = [entry.seat, 'attacks'];
  return entry.target === undefined ? [attack] : [attack, [entry.target, 'isAttacked']];
}

/** What a bot says about the latest of these entries that concerns one. */
export function remarkOn(entries: LogEntry[], seats: Entrant[]): Remark | null {
  for (const entry of [...entries].reverse())
    for (const [seat, occasion] of occasionsOf(entry)) {
      const { bot } = seats[seat];
      if (bot) return { seat, line: botLine(bot, occasion, entry.id) };
    }
  return null;
}
