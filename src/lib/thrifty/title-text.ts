import type { Category } from './rules/constants';

export const GOAL = 'Catch 5 items. Stay in budget.';
export const WHAT_SCORES = 'Cheap and quick scores most.';

export const CATEGORY_NAMES: Record<Category, string> = {
  weapon: 'Weapon',
  shield: 'Shield',
  utility: 'Utility',
  premium: 'Premium',
  bonus: 'Bonus'
};
