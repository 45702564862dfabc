import { formatNumber } from '$lib/core/format';
import type { Ranks } from '$lib/thrifty/rules/mode-rules';
import { newestRules } from '$lib/thrifty/rules/ruleset';
import { gameScore, type RoundResult } from '$lib/thrifty/rules/score';
import type { Combo } from '$lib/thrifty/rules/constants';
import { rankTitle, say } from '$lib/thrifty/subjects/words';
import { longestStreak } from './daily';
import type { Progress, Wearing } from './progress';

/** What there is to judge. Rounds are given only for a Classic deal that was not seen before. */
export interface AchievementFacts {
  progress: Progress;
  results: RoundResult[];
  hasBeatenGhost?: boolean;
  percentOfPar?: number;
}

export interface Achievement {
  unlocks?: { part: keyof Wearing; item: string };
  /** How far it has come and how far it must, for one that builds up over many games. */
  count?(progress: Progress): [reached: number, needed: number];
  isMet(facts: AchievementFacts): boolean;
}

type Test = Pick<Achievement, 'isMet' | 'count'>;

const building = (reached: (progress: Progress) => number, needed: number): Test => ({
  count: (progress) => [reached(progress), needed],
  isMet: ({ progress }) => reached(progress) >= needed
});
const games = (needed: number): Test => building(({ games }) => games.length, needed);
const streak = (needed: number): Test => building(({ dailies }) => longestStreak(dailies), needed);
const scoring = (points: number): Test => ({
  isMet: ({ results }) => gameScore(results) >= points
});
const comboIn = (combo: Combo, rounds: number): Test => ({
  isMet: ({ results }) => results.filter(({ combos }) => combos.includes(combo)).length >= rounds
});

const unlock =
  (part: keyof Wearing) =>
  (item: string): Pick<Achievement, 'unlocks'> => ({ unlocks: { part, item } });
const [jersey, effect, victory] = (['jersey', 'catchEffect', 'victory'] as const).map(unlock);

const classic = newestRules('classic');
const { grades, stars } = classic.ranks as Ranks;
const [oneStar, , threeStars] = stars;
const PAR_PERCENT = 70;

/** Progress stores these ids, so none may be renamed. */
export const ACHIEVEMENTS: Record<string, Achievement> = {
  firstGame: { ...games(1), ...jersey('rookie') },
  cleanSweep: {
    isMet: ({ results }) =>
      results.filter(({ outcome }) => outcome === 'cleared').length === classic.rounds.length,
    ...effect('hearts')
  },
  rankS: { ...scoring(grades[0].from), ...victory('fireworks') },
  specialist: { ...comboIn('specialist', 1), ...effect('paws') },
  perfect: { ...comboIn('perfect', 1), ...effect('gems') },
  speed: { ...comboIn('speed', 4), ...jersey('lightning') },
  thrifty: comboIn('thrifty', 3),
  ghost: { isMet: ({ hasBeatenGhost }) => hasBeatenGhost === true, ...effect('bolts') },
  tenGames: { ...games(10), ...jersey('tabby') },
  threeDays: { ...streak(3), ...jersey('sunrise') },
  sevenDays: { ...streak(7), ...victory('balloons') },
  oneStar: { ...scoring(oneStar), ...jersey('galaxy') },
  nearPar: { isMet: ({ percentOfPar = 0 }) => percentOfPar >= PAR_PERCENT, ...victory('goldRush') },
  threeStars: { ...scoring(threeStars), ...jersey('champion') },
  hundredGames: games(100)
};

export function achievementText(id: string): { name: string; how: string; reward: string } {
  const score = (points: number): string => /* @wc-context: verb */ `Score ${formatNumber(points)}`;
  const texts: Record<string, string[]> = {
    firstGame: ['Open for business', 'Finish a game', 'Rookie'],
    cleanSweep: ['Clean sweep', 'Clear every round of a game', 'Hearts'],
    rankS: [rankTitle(grades[0]), score(grades[0].from), 'Fireworks'],
    specialist: ['Collector', 'Earn Specialist', 'Paws'],
    perfect: [say('perfectAchievement'), 'Earn Perfect Budget', 'Gems'],
    speed: ['In and out', 'Earn Speed Demon in four rounds of a game', 'Lightning'],
    thrifty: ['Tight purse', 'Earn Thrifty in three rounds of a game'],
    ghost: ['Ghost hunter', 'Beat a ghost', 'Bolts'],
    tenGames: [/* @wc-context: customer */ 'Regular', 'Finish 10 games', 'Tabby'],
    threeDays: ['Habit', 'Play the daily deal 3 days in a row', 'Sunrise'],
    sevenDays: ['Full week', 'Play the daily deal 7 days in a row', 'Balloons'],
    oneStar: ['Rising star', score(oneStar), 'Galaxy'],
    nearPar: ['Coach’s pet', `Reach ${PAR_PERCENT}% of par in Classic`, 'Gold rush'],
    threeStars: ['Champion', score(threeStars), 'Champion'],
    hundredGames: ['Shopaholic', 'Finish 100 games']
  };
  const [name, how, reward = ''] = texts[id];
  return { name, how, reward };
}

/** The ids of those that the facts earn for the first time. */
export function newlyEarned(facts: AchievementFacts): string[] {
  return Object.keys(ACHIEVEMENTS).filter(
    (id) => !(id in facts.progress.earned) && ACHIEVEMENTS[id].isMet(facts)
  );
}

export function isUnlocked({ earned }: Progress, part: keyof Wearing, item: string): boolean {
  return Object.entries(ACHIEVEMENTS).some(
    ([id, { unlocks }]) => id in earned && unlocks?.part === part && unlocks.item === item
  );
}
