import { currentChoice } from './subjects/current';

export const goal = (): string => 'Catch 5 items. Stay in budget.';
export const whatScores = (): string => 'Cheap and quick scores most.';

/** The goal in the subject's words. The first screen does without the rest of them. */
export const pitch = (): string =>
  ({
    esports: goal(),
    flat: 'Furnish your flat. Stay in budget.',
    teen: 'Shop for the week. Stay in budget.'
  })[currentChoice().subject?.id ?? 'esports'];
