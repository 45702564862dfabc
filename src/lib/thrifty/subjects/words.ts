import { currentChoice } from './current';
import { WORDS } from './esports/words';
import type { Sentences, Words } from './subject';

export const subjectWords = (): Words => currentChoice().subject?.words ?? WORDS;

const ownName = (key: string): string | undefined => currentChoice().names?.[key];

/** How many of the rules' credits make one of the currency. */
export const creditsPerUnit = (): number => (currentChoice().subject?.hasCents ? 100 : 1);

export function filledIn(sentence: string, values: Record<string, string | number> = {}): string {
  const currency = ownName('currency') || subjectWords().currency;
  return sentence.replace(/{(\w+)}/g, (_, name) =>
    name === 'currency' ? currency : String(values[name])
  );
}

export const say = (key: keyof Sentences, values?: Record<string, string | number>): string =>
  filledIn(subjectWords().sentences[key], values);

/** The rules' names for the five rounds that an organiser can rename. */
export const NAMED_ROUNDS = ['Pistol', 'Eco', 'Bonus', 'Force', 'Championship'];

export const roundName = ({ name }: { name: string }): string =>
  ownName(`round${NAMED_ROUNDS.indexOf(name) + 1}`) || subjectWords().rounds[name] || name;

export const rankTitle = ({ grade, title }: { grade: string; title: string }): string =>
  ownName(`rank${grade}`) || subjectWords().ranks[grade] || title;
