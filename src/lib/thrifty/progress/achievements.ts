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
  name: string;
  how: string;
  unlocks?: { part: keyof Wearing; item: string; name: string };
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
  (item: string, name: string): Pick<Achievement, 'unlocks'> => ({ unlocks: { part, item, name } });
const [jersey, effect, victory] = (['jersey', 'catchEffect', 'victory'] as const).map(unlock);

const classic = newestRules('classic');
const { grades, stars } = classic.ranks as Ranks;
const [oneStar, , threeStars] = stars;
const PAR_PERCENT = 70;

/** Progress stores these ids, so none may be renamed. */
export const ACHIEVEMENTS: Record<string, Achievement> = {
  firstGame: {
    name: 'Open for business',
    how: 'Finish a game',
    ...games(1),
    ...jersey('rookie', 'Rookie')
  },
  cleanSweep: {
    name: 'Clean sweep',
    how: 'Clear every round of a game',
    isMet: ({ results }) =>
      results.filter(({ outcome }) => outcome === 'cleared').length === classic.rounds.length,
    ...effect('hearts', 'Hearts')
  },
  rankS: {
    get name() {
      return rankTitle(grades[0]);
    },
    how: `Score ${formatNumber(grades[0].from)}`,
    ...scoring(grades[0].from),
    ...victory('fireworks', 'Fireworks')
  },
  specialist: {
    name: 'Collector',
    how: 'Earn Specialist',
    ...comboIn('specialist', 1),
    ...effect('paws', 'Paws')
  },
  perfect: {
    get name() {
      return say('perfectAchievement');
    },
    how: 'Earn Perfect Budget',
    ...comboIn('perfect', 1),
    ...effect('gems', 'Gems')
  },
  speed: {
    name: 'In and out',
    how: 'Earn Speed Demon in four rounds of a game',
    ...comboIn('speed', 4),
    ...jersey('lightning', 'Lightning')
  },
  thrifty: {
    name: 'Tight purse',
    how: 'Earn Thrifty in three rounds of a game',
    ...comboIn('thrifty', 3)
  },
  ghost: {
    name: 'Ghost hunter',
    how: 'Beat a ghost',
    isMet: ({ hasBeatenGhost }) => hasBeatenGhost === true,
    ...effect('bolts', 'Bolts')
  },
  tenGames: { name: 'Regular', how: 'Finish 10 games', ...games(10), ...jersey('tabby', 'Tabby') },
  threeDays: {
    name: 'Habit',
    how: 'Play the daily deal 3 days in a row',
    ...streak(3),
    ...jersey('sunrise', 'Sunrise')
  },
  sevenDays: {
    name: 'Full week',
    how: 'Play the daily deal 7 days in a row',
    ...streak(7),
    ...victory('balloons', 'Balloons')
  },
  oneStar: {
    name: 'Rising star',
    how: `Score ${formatNumber(oneStar)}`,
    ...scoring(oneStar),
    ...jersey('galaxy', 'Galaxy')
  },
  nearPar: {
    name: 'Coach’s pet',
    how: `Reach ${PAR_PERCENT}% of par in Classic`,
    isMet: ({ percentOfPar = 0 }) => percentOfPar >= PAR_PERCENT,
    ...victory('goldRush', 'Gold rush')
  },
  threeStars: {
    name: 'Champion',
    how: `Score ${formatNumber(threeStars)}`,
    ...scoring(threeStars),
    ...jersey('champion', 'Champion')
  },
  hundredGames: { name: 'Shopaholic', how: 'Finish 100 games', ...games(100) }
};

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
