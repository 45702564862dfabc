import { afterAnswer } from './events';
import type { Fate } from './fate';
import { newLife, type Life, type Step } from './life';
import { afterYear } from './year';

export function afterStep(life: Life, step: Step): Life {
  if ('split' in step) return afterYear(life, step);
  if ('answer' in step) return afterAnswer(life, step.answer);
  return { ...life, pots: { ...life.pots, fund: Math.max(0, life.pots.fund + step.moved) } };
}

export const lifeAfter = (fate: Fate, steps: Step[]): Life =>
  steps.reduce(afterStep, newLife(fate));
