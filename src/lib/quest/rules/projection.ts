export interface Plan {
  /** Cents, paid in at the end of each month. */
  monthly: number;
  yearlyPercent: number;
}

const monthlyRate = ({ yearlyPercent }: Plan): number => yearlyPercent / 1200;

/** `balance` with the plan's deposits and no interest, in cents. */
export const paidIn = (balance: number, plan: Plan, months: number): number =>
  balance + plan.monthly * months;

/** What `balance` grows to, in cents. */
export function project(balance: number, plan: Plan, months: number): number {
  const rate = monthlyRate(plan);
  if (rate === 0) return paidIn(balance, plan, months);
  const growth = (1 + rate) ** months;
  return Math.round(balance * growth + (plan.monthly * (growth - 1)) / rate);
}

/** The interest in `total`, to the euro, such that the rounded parts add up to the rounded total. */
export const roundedInterest = (total: number, paid: number): number =>
  (Math.round(total / 100) - Math.round(paid / 100)) * 100;

/** The first month that ends at `goal` or above, or null for never. */
export function monthsToReach(goal: number, balance: number, plan: Plan): number | null {
  if (balance >= goal) return 0;
  const rate = monthlyRate(plan);
  const firstGain = balance * rate + plan.monthly;
  if (firstGain === 0) return null;
  const exact =
    rate === 0
      ? (goal - balance) / plan.monthly
      : Math.log((goal * rate + plan.monthly) / firstGain) / Math.log1p(rate);
  // Rounding to the cent can bring the goal forward, so the month is checked with `project`.
  const months = Math.floor(exact);
  return project(balance, plan, months) >= goal ? months : months + 1;
}

/** The monthly payment that clears `loan` in `months`, at a rate above zero. It is not rounded. */
export function instalment(loan: number, yearlyPercent: number, months: number): number {
  const rate = yearlyPercent / 1200;
  return (loan * rate) / (1 - (1 + rate) ** -months);
}
