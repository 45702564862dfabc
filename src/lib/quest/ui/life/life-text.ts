import { formatSigned } from '$lib/core/format';
import { wholeMoney } from '$lib/core/money';
import type { QuestIconName } from '$lib/quest/art/icons';
import { BAUSPARER, EVENTS, EXIT_FEES, RATES } from '$lib/quest/rules/life/assumptions';
import type { EventKind, Pot } from '$lib/quest/rules/life/assumptions';
import { afterAnswer } from '$lib/quest/rules/life/events';
import {
  eventOf,
  sumOf,
  worthOf,
  type Answer,
  type Life,
  type Outcome
} from '$lib/quest/rules/life/life';
import { percent } from '$lib/quest/text';

export const potText = (): Record<Pot, { name: string; trait: string; icon: QuestIconName }> => ({
  fund: {
    name: 'Emergency fund',
    trait: `${percent(RATES.fund)}, always at hand`,
    icon: 'umbrella'
  },
  sparplan: {
    name: 'Sparplan',
    trait: `${percent(RATES.sparplan)} fixed; ${percent(EXIT_FEES.sparplan)} exit fee`,
    icon: 'calendar'
  },
  etf: { name: 'ETF', trait: 'May soar, may crash', icon: 'globe' },
  bausparer: { name: 'Bausparer', trait: 'Locked; cheap home loan', icon: 'fort' }
});

export const signedWholeMoney = (cents: number): string =>
  (Math.round(cents / 100) > 0 ? '+' : '') + wholeMoney(cents);

const answerNames = (): Record<EventKind, Partial<Record<Answer, string>>> => ({
  bill: { pay: 'Pay it', sell: 'Raid my savings', borrow: 'Use the overdraft' },
  treat: { yes: 'Go for it', no: 'Not this time' },
  loan: { borrow: 'Take the loan', pay: 'Pay cash', no: 'Walk away' },
  raise: { yes: 'Take the flat', no: 'Keep the raise' },
  crash: { no: 'Sit tight', sell: 'Sell my ETF' },
  home: { yes: 'Buy it', no: 'Keep renting' }
});

export const answerName = (kind: EventKind, answer: Answer): string =>
  answerNames()[kind][answer] ?? '';

/** Rounds off the cents so that the parts still add up to the price, and to what left the pots. */
export function withoutCents(outcome: Outcome): Outcome {
  const round = (cents: number): number => 100 * Math.round(cents / 100);
  const { taken } = outcome;
  const paid = sumOf(taken) - outcome.fees;
  const [fund, fees] = [taken.fund, outcome.fees].map(round);
  const others = round(paid) - fund + fees;
  const sparplan = taken.etf > 0 ? Math.min(others, round(taken.sparplan)) : others;
  return {
    ...outcome,
    taken: { ...taken, fund, sparplan, etf: others - sparplan },
    fees,
    borrowed: round(paid + outcome.borrowed) - round(paid)
  };
}

/** Where the money came from, and what it did, in a few words each. */
function effectsOf({ event, answer, taken, fees, borrowed, joy }: Outcome, after: Life): string[] {
  const { kind, cents } = EVENTS[event];
  const others = taken.sparplan + taken.etf;
  const effects = [
    taken.fund > 0 && `${wholeMoney(taken.fund)} from your fund`,
    others > 0 &&
      (kind === 'crash'
        ? `${wholeMoney(others - fees)} into your fund`
        : `${wholeMoney(others - fees)} from other savings`),
    fees > 0 && `${wholeMoney(fees)} in fees`,
    borrowed > 0 && `${wholeMoney(borrowed)} of debt at ${percent(RATES.debt)}`,
    kind === 'raise' && answer === 'no' && `${wholeMoney(cents)} more each month`,
    kind === 'home' &&
      after.loanSaving > 0 &&
      `Bausparer loan at ${percent(BAUSPARER.loanRate)}, not ${percent(after.fate.homeRate)}: ${wholeMoney(after.loanSaving)} less interest`,
    joy !== 0 && /* @wc-include */ `${formatSigned(joy)}\u00a0joy`
  ].filter((effect) => effect !== false);
  if (effects.length > 0) return effects;
  return [kind === 'crash' && after.pots.etf > 0 ? 'Your ETF stays invested' : 'Costs nothing'];
}

export const newestEffects = (life: Life): string[] =>
  effectsOf(withoutCents(life.outcomes[life.outcomes.length - 1]), life);

export const effectsOfAnswer = (life: Life, answer: Answer): string[] =>
  newestEffects(afterAnswer(life, answer));

/** What the pots gained in the year whose event waits. A crash's loss is told on its own. */
export function returnsOf(life: Life): string {
  const growth = signedWholeMoney(life.years[life.years.length - 1].growth);
  const hasCrashed = eventOf(life) === 'crash' && life.crashLoss > 0;
  return hasCrashed ? `returns before the crash ${growth}` : `returns after fees ${growth}`;
}

/** The sum that the waiting event is about. */
export function stakeOf(life: Life): string {
  const { kind, cents } = EVENTS[life.fate.events[life.outcomes.length]];
  if (kind === 'raise') return `It is ${wholeMoney(cents)} a month.`;
  if (kind === 'home')
    return `It takes ${wholeMoney(cents)}, and you have ${wholeMoney(worthOf(life))}.`;
  if (kind !== 'crash')
    return `It costs ${wholeMoney(cents)}. Your fund has ${wholeMoney(life.pots.fund)}.`;
  const fall = percent(-life.fate.crash);
  return life.crashLoss > 0
    ? `Shares fall by ${fall}. Your ETF loses ${wholeMoney(life.crashLoss)}.`
    : `Shares fall by ${fall}. You own none.`;
}

/** `won` beats the foe, `hurt` lets it strike the hero, and `passed` lets it go. */
export type Verdict = 'won' | 'hurt' | 'passed';

export function verdictOf(life: Life): [Verdict, headline: string] {
  const { event, answer, borrowed, joy } = life.outcomes[life.outcomes.length - 1];
  const { kind } = EVENTS[event];
  if (kind === 'bill')
    return joy < 0 ? ['hurt', 'Ouch. Your fund fell short.'] : ['won', 'Your fund took the hit!'];
  if (kind === 'crash') {
    if (life.crashLoss === 0) return ['passed', 'It missed you.'];
    return ['hurt', answer === 'sell' ? 'You got out, at a loss.' : 'It hurts, but you hold on.'];
  }
  if (kind === 'raise') return ['won', answer === 'no' ? 'More to split!' : 'Sun on the balcony!'];
  if (answer === 'no') return ['passed', 'You let it pass.'];
  if (kind === 'home') return ['won', 'The keys are yours!'];
  return borrowed > 0 ? ['hurt', 'Fun now, and a bill later.'] : ['won', 'Enjoyed, and paid for!'];
}
