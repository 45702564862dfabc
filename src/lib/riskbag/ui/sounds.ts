import { tune, type Note } from '$lib/device/sound';
import { tensionOf } from '$lib/riskbag/players/pace';
import type { NewLogEntry } from '$lib/riskbag/rules/match';
import type { Piece } from '$lib/riskbag/rules/pieces';
import { CARD_TYPES } from '$lib/riskbag/text/items';

const RUSTLE: Note = { hertz: 1800, to: 600, seconds: 0.1, wave: 'noise', volume: 0.25 };
const DRAWS: Record<Piece, Note[]> = {
  pcb: tune([660, 880], 0.05),
  blueprint: tune([740, 990], 0.05),
  battery: tune([830, 1110], 0.05),
  short: [{ hertz: 120, to: 100, seconds: 0.3, wave: 'sawtooth', volume: 0.35 }],
  virus: tune([310, 233, 330, 220], 0.06, 'sawtooth')
};
const BLAST: Note[] = [
  { hertz: 5000, to: 150, seconds: 0.7, wave: 'noise', volume: 0.9 },
  { hertz: 160, to: 35, seconds: 0.6, wave: 'sawtooth', volume: 0.5 }
];

/** The time between two beats of the pulse, at this chance of a bust. */
export const beatMs = (chance: number): number => 440 - 220 * tensionOf(chance);

/** A pulse that lasts for `ms`. It is faster, higher and louder when a bust is more likely. */
export function heartbeat(chance: number, ms: number): Note[] {
  const tension = tensionOf(chance);
  const beats = Array.from({ length: Math.ceil(ms / beatMs(chance)) }, (_, beat): Note[] => {
    // A phone's speaker plays little below 150 Hz.
    const hertz = 170 + 90 * tension + 12 * beat;
    const thump = { hertz, to: 60, seconds: 0.12, volume: 0.45 + 0.4 * tension };
    const after = (beat * beatMs(chance)) / 1000;
    return [
      { ...thump, after },
      { ...thump, after: after + 0.1, volume: thump.volume / 2 }
    ];
  });
  return beats.flat();
}

export function soundOf(entry: NewLogEntry): Note[] {
  switch (entry.type) {
    case 'drew':
      return [RUSTLE, ...DRAWS[entry.piece]];
    case 'bust':
      return entry.threat === 'short' ? BLAST : tune([440, 330, 247, 165, 110], 0.08, 'sawtooth');
    case 'used':
      return ['attack', 'fatal'].includes(CARD_TYPES[entry.item])
        ? tune([1200, 200, 900, 150, 1500, 100], 0.045)
        : tune([440, 660, 880], 0.07, 'sine');
    case 'damaged':
      return [{ hertz: 180, to: 50, seconds: 0.3, wave: 'square', volume: 0.25, after: 0.15 }];
    case 'blocked':
      return tune([1570, 1320, 1050], 0.05, 'triangle');
    case 'banked':
    case 'bought':
      return tune([990, 1320, 1980], 0.06, 'triangle');
    case 'market':
      return tune([220, 262, 311, 440], 0.12, 'triangle');
    case 'out':
      return [{ hertz: 600, to: 40, seconds: 0.9, wave: 'sine', after: 0.4 }];
    case 'over':
      return tune([523, 659, 784, 1047, 784, 1047], 0.12, 'square', 1);
    default:
      return [];
  }
}
