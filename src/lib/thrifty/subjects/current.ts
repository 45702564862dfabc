import type { Subject } from './subject';

export interface SubjectChoice {
  /** Missing for the esports squad, which comes with the app. */
  subject?: Subject;
  /** The organiser's own: `currency`, `round1` to `round5`, and `rank` with a grade. */
  names?: Partial<Record<string, string>>;
}

/**
 * What the game is about. Like a language, it holds for the whole page or worker, so pictures and
 * text ask here. The page's answer is reactive.
 */
export let currentChoice = (): SubjectChoice => ({});

export function followChoice(source: () => SubjectChoice): void {
  currentChoice = source;
}
