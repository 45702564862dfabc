// What the same life would have come to, had the player decided otherwise.
import { FIRST_AGE, LATE_AGE, NO_SAVING, PARTS, POCKET_MONEY, POTS } from './assumptions';
import type { EventId, Pot, Split } from './assumptions';
import { answersOf } from './events';
import type { Fate } from './fate';
import { ageOf, eventOf, scoreOf, sumOf, type Answer, type Life, type Step } from './life';
import { lifeAfter } from './replay';

/** The same events and answers, with nothing saved before `LATE_AGE`. */
export function startedLate(fate: Fate, steps: Step[]): Life {
  let age = FIRST_AGE;
  const late = steps.flatMap((step): Step[] => {
    if ('answer' in step) age++;
    if ('answer' in step || age >= LATE_AGE) return [step];
    return 'split' in step ? [{ split: NO_SAVING, pocket: POCKET_MONEY }] : [];
  });
  return lifeAfter(fate, late);
}

export type Change =
  /** Another answer to one event. */
  | { event: EventId; age: number; answer: Answer }
  /** All that went into one pot goes into another. */
  | { from: Pot; to: Pot }
  /** Each year, one more part goes here. */
  | { more: 'fund' | 'living' };

export interface WhatIf {
  change: Change;
  life: Life;
}

function changedSplit(split: Split, change: Exclude<Change, { event: EventId }>): Split {
  if ('from' in change)
    return { ...split, [change.from]: 0, [change.to]: split[change.to] + split[change.from] };
  if (change.more === 'fund')
    return sumOf(split) < PARTS ? { ...split, fund: split.fund + 1 } : split;
  const largest = POTS.reduce((most, pot) => (split[pot] > split[most] ? pot : most));
  return { ...split, [largest]: Math.max(0, split[largest] - 1) };
}

const SPLIT_CHANGES = [
  { from: 'fund', to: 'sparplan' },
  { from: 'sparplan', to: 'etf' },
  { from: 'etf', to: 'sparplan' },
  { from: 'bausparer', to: 'sparplan' },
  { more: 'fund' },
  { more: 'living' }
] as const;

/** Of the other answers, and of six other ways to split, the one that changes the score most. */
export function whatMatteredMost(fate: Fate, steps: Step[]): WhatIf {
  const whatIfs: WhatIf[] = SPLIT_CHANGES.map((change) => ({
    change,
    life: lifeAfter(
      fate,
      steps.map((step) =>
        'split' in step ? { ...step, split: changedSplit(step.split, change) } : step
      )
    )
  }));
  steps.forEach((step, at) => {
    const before = lifeAfter(fate, steps.slice(0, at));
    const event = eventOf(before);
    if (!event || !('answer' in step)) return;
    for (const answer of answersOf(before)) {
      const life = lifeAfter(fate, [...steps.slice(0, at), { answer }, ...steps.slice(at + 1)]);
      whatIfs.push({ change: { event, age: ageOf(before), answer }, life });
    }
  });
  const score = scoreOf(lifeAfter(fate, steps));
  const gap = ({ life }: WhatIf): number => Math.abs(scoreOf(life) - score);
  return whatIfs.reduce((most, whatIf) => (gap(whatIf) > gap(most) ? whatIf : most));
}
