import { isAtCatcher, isWelcome, reachFor } from '$lib/thrifty/rules/field';
import { openRound, type Game } from '$lib/thrifty/rules/game';
import type { Drop, Gear } from '$lib/thrifty/rules/round';
import { step, type RoundEvent } from '$lib/thrifty/rules/step';
import { UNITS_PER_PIXEL } from '$lib/thrifty/rules/constants';

export interface SpendingFigures {
  spend: number;
  /** Gear value for each credit spent. Null while nothing has been spent. */
  efficiency: number | null;
}

export function spendingOf(slots: (Gear | null)[]): SpendingFigures {
  const total = (part: 'price' | 'value'): number =>
    slots.reduce((sum, gear) => sum + (gear?.[part] ?? 0), 0);
  return {
    spend: total('price'),
    efficiency: total('price') ? total('value') / total('price') : null
  };
}

export interface CloseCall {
  drop: Drop;
  /** It would have been a bust, or was a bad power-up. */
  wasDanger: boolean;
  /** Pixels between it and the catcher, at their closest. */
  pixels: number;
}

const MOST_CALLS = 2;
const CLOSE_PIXELS = 40;

/** The drops that a one-round game missed most narrowly, dangers first. */
export function closestCalls({ setup, inputs }: Game): CloseCall[] {
  const round = openRound(setup, 0);
  const events: RoundEvent[] = [];
  const calls = new Map<Drop, CloseCall>();
  for (const move of inputs[0].moves) {
    step(round, move, events);
    for (const drop of round.falling.map((index) => round.drops[index])) {
      const gap = Math.abs(drop.x - round.catcherX) - reachFor(round, drop);
      const pixels = Math.max(1, Math.round(gap / UNITS_PER_PIXEL));
      if (
        gap < 0 ||
        !isAtCatcher(round, drop) ||
        pixels >= (calls.get(drop)?.pixels ?? CLOSE_PIXELS)
      )
        continue;
      calls.set(drop, { drop, pixels, wasDanger: !isWelcome(drop, round.remaining) });
    }
  }
  return [...calls.values()]
    .filter(({ drop }) => !events.some((event) => event.drop === drop))
    .sort((a, b) => Number(b.wasDanger) - Number(a.wasDanger) || a.pixels - b.pixels)
    .slice(0, MOST_CALLS);
}
