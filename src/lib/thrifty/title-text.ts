export const GOAL = 'Catch 5 items. Stay in budget.';
export const WHAT_SCORES = 'Cheap and quick scores most.';
