import { tune, type Note } from '$lib/device/sound';
import { valueOf } from '$lib/thrifty/rules/showdown/power';
import type { MatchRound } from '$lib/thrifty/rules/showdown/result';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import { soundsFor } from '$lib/thrifty/ui/play/sounds';

const VALUE_SOUNDS = {
  bargain: tune([1319, 1568, 2093], 0.05, 'triangle', 0.12),
  fair: [],
  ripOff: tune([311, 233], 0.1, 'triangle', 0.12)
};
const RIVAL_CATCH: Note[] = [{ hertz: 260, to: 180, seconds: 0.08, volume: 0.2 }];
/** Coins pour out under the longest fanfare. */
const COINS = tune([2093, 2637, 2349, 3136, 2637, 3520, 3136, 4186], 0.07, 'sine', 0.3);

function playerSound(cue: Cue): Note[] {
  if (cue.type === 'bought') return [...soundsFor([cue], []), ...VALUE_SOUNDS[valueOf(cue.drop)]];
  if (cue.type === 'poweredUp') return soundsFor([], ['goodPowerUp']);
  return cue.type === 'overspent' ? soundsFor([], ['bust']) : [];
}

function resultSound({ winner, isThrifty }: MatchRound, isSplit: boolean): Note[] {
  if (winner === null || (winner === 1 && !isSplit)) return soundsFor([], ['timeout']);
  return isThrifty ? [...soundsFor([], ['perfect']), ...COINS] : soundsFor([], ['cleared']);
}

/** On a split screen, each player is heard from their own side. */
export function matchSound(cue: Cue, isSplit: boolean): Note[] {
  const from = (pan: number, notes: Note[]): Note[] => notes.map((note) => ({ ...note, pan }));
  if (cue.type === 'roundStarted') return tune([784], 0.2);
  if (cue.type === 'roundEnded') return resultSound(cue.result as MatchRound, isSplit);
  if (cue.type !== 'rivalDid') return from(isSplit ? -0.7 : 0, playerSound(cue));
  if (isSplit) return from(0.7, playerSound(cue.event));
  return cue.event.type === 'bought' ? RIVAL_CATCH : [];
}
