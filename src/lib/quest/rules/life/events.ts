import { instalment } from '$lib/quest/rules/projection';
import { BAUSPARER, EVENTS, EXIT_FEES, HOME_LOAN, NO_SAVING } from './assumptions';
import { eventOf, worthOf, type Answer, type Life, type Outcome } from './life';

/** What the player may answer to the event that waits. */
export function answersOf(life: Life): Answer[] {
  const event = eventOf(life);
  if (!event) return [];
  const { kind, cents } = EVENTS[event];
  const { fund, sparplan, etf } = life.pots;
  const isCovered = fund >= cents;
  const answers: Record<typeof kind, Answer[]> = {
    bill: isCovered ? ['pay'] : sparplan + etf > 0 ? ['sell', 'borrow'] : ['borrow'],
    treat: ['yes', 'no'],
    loan: isCovered ? ['borrow', 'pay', 'no'] : ['borrow', 'no'],
    raise: ['yes', 'no'],
    crash: etf > 0 ? ['no', 'sell'] : ['no'],
    home: worthOf(life) >= cents ? ['yes', 'no'] : ['no']
  };
  return answers[kind];
}

/** Pays from the emergency fund, then from the Sparplan and the ETF if it `maySell`, and borrows the rest. */
function payment(
  { pots }: Life,
  cents: number,
  maySell: boolean
): Pick<Outcome, 'taken' | 'fees' | 'borrowed'> {
  const taken = { ...NO_SAVING, fund: Math.min(pots.fund, cents) };
  let [borrowed, fees] = [cents - taken.fund, 0];
  for (const pot of maySell ? (['sparplan', 'etf'] as const) : []) {
    const keeps = 1 - EXIT_FEES[pot] / 100;
    taken[pot] = Math.min(pots[pot], Math.ceil(borrowed / keeps));
    const paid = Math.min(borrowed, Math.round(taken[pot] * keeps));
    fees += taken[pot] - paid;
    borrowed -= paid;
  }
  return { taken, fees, borrowed };
}

/** The interest that the Bausparer's fixed rate spares, against the same loan from a bank. */
function loanSavingOf({ pots, fate }: Life): number {
  const loan = Math.min(BAUSPARER.mostLoan, pots.bausparer * BAUSPARER.loanTimes);
  const months = 12 * HOME_LOAN.years;
  const paidAt = (rate: number): number => months * instalment(loan, rate, months);
  return Math.round(paidAt(fate.homeRate) - paidAt(BAUSPARER.loanRate));
}

/** Any answer has a meaning in any life, so that one life's answers can be replayed in another. */
export function afterAnswer(life: Life, answer: Answer): Life {
  const event = life.fate.events[life.outcomes.length];
  const { kind, cents, joy } = EVENTS[event];
  const next = { ...life, pots: { ...life.pots } };
  let outcome: Outcome = { event, answer, taken: NO_SAVING, fees: 0, borrowed: 0, joy: 0 };

  if (kind === 'bill') {
    const paid = payment(life, cents, answer !== 'borrow');
    outcome = { ...outcome, ...paid, joy: 0 - Math.ceil(joy * (1 - paid.taken.fund / cents)) };
  } else if (answer === 'no') {
    if (kind === 'raise') next.raise += cents;
  } else if (kind === 'crash') {
    const { etf } = life.pots;
    outcome.taken = { ...NO_SAVING, etf };
    outcome.fees = Math.round((etf * EXIT_FEES.etf) / 100);
    next.pots.fund += etf - outcome.fees;
  } else if (kind === 'home') {
    if (worthOf(life) >= cents) [outcome.joy, next.loanSaving] = [joy, loanSavingOf(life)];
  } else {
    outcome.joy = joy;
    if (answer === 'borrow') outcome.borrowed = cents;
    else if (kind !== 'raise') outcome = { ...outcome, ...payment(life, cents, false) };
  }

  for (const pot of ['fund', 'sparplan', 'etf'] as const) next.pots[pot] -= outcome.taken[pot];
  next.debt += outcome.borrowed;
  next.joy += outcome.joy;
  return {
    ...next,
    outcomes: [...life.outcomes, outcome],
    worths: [...life.worths, worthOf(next)]
  };
}
