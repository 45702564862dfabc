import { currentChoice } from './current';
import { esportsWords } from './esports/words';
import { flatWords } from './flat/words';
import type { Sentences, SentenceValues, Words } from './subject';
import { teenWords } from './teen/words';

const WORDS = { esports: esportsWords, flat: flatWords, teen: teenWords };

export const subjectWords = (): Words => WORDS[currentChoice().subject?.id ?? 'esports']();

const ownName = (key: string): string | undefined => currentChoice().names?.[key];

/** How many of the rules' credits make one of the currency. */
export const creditsPerUnit = (): number => (currentChoice().subject?.hasCents ? 100 : 1);

export const currencyName = (): string => ownName('currency') || subjectWords().currency;

export const say = (key: keyof Sentences, values?: SentenceValues): string =>
  subjectWords().sentences({ ...values, currency: currencyName() })[key];

/** The rules' names for the five rounds that an organiser can rename. */
export const NAMED_ROUNDS = /* @wc-ignore */ ['Pistol', 'Eco', 'Bonus', 'Force', 'Championship'];

const keyOf = (name: string): string => name.replace(' ', '');

export const roundName = ({ name }: { name: string }): string =>
  ownName(`round${NAMED_ROUNDS.indexOf(name) + 1}`) || subjectWords().rounds[keyOf(name)] || name;

type Rank = { grade: string; title: string };

/** What a rank is called unless the organiser has renamed it. */
export function usualRankTitle({ grade, title }: Rank): string {
  const { ranks } = subjectWords();
  return ranks[grade] ?? ranks[keyOf(title)] ?? title;
}

export const rankTitle = (rank: Rank): string =>
  ownName(`rank${rank.grade}`) || usualRankTitle(rank);
