import type { Status } from '$lib/thrifty/stage/status';

export type BudgetLevel = 'good' | 'fair' | 'low' | 'alert' | 'critical';

export function budgetLevel({
  remaining,
  budget
}: Pick<Status, 'remaining' | 'budget'>): BudgetLevel {
  const percent = (remaining * 100) / budget;
  if (percent > 50) return 'good';
  if (percent >= 20) return 'fair';
  if (percent > 10) return 'low';
  return percent > 5 ? 'alert' : 'critical';
}
