import { RULES_VERSION } from './basics';

/** A replay stores a mode as its place in this list, so the list only ever grows. */
export const MODES = [
  'classic',
  'pistol',
  'eco',
  'premium',
  'perfect',
  'survival',
  'arcade',
  'coop'
] as const;
export type Mode = (typeof MODES)[number];

/** A replay stores a reward as its place here. Time Freeze is left out, as it lengthens a game. */
export const SPONSOR_REWARDS = [
  'points',
  'slowMotion',
  'budgetBoost',
  'hint',
  'multiplier'
] as const;
export const MAX_SPONSOR_RATE = 25;
export const MAX_SPONSOR_POINTS = 2000;

export interface Sponsorship {
  /** Extra drops for every hundred others, from 1. */
  rate: number;
  reward: (typeof SPONSOR_REWARDS)[number];
  /** 0 unless the reward is points. */
  points: number;
}

/** Everything besides the seed and the inputs that changes how a game plays. */
export interface Options {
  mode: Mode;
  /** Rounds left out at the start, so that a later round can be played on its own. */
  skippedRounds: number;
  /** Play only this many rounds; 0 plays to the end. */
  roundLimit: number;
  /** Flips the deal from left to right. */
  mirror: boolean;
  /** Drops fall more slowly and the clock is longer to match. */
  assist: boolean;
  sponsor: Sponsorship | null;
}

export interface Setup {
  rulesVersion: number;
  seed: number;
  options: Options;
}

export const DEFAULT_OPTIONS: Options = {
  mode: 'classic',
  skippedRounds: 0,
  roundLimit: 0,
  mirror: false,
  assist: false,
  sponsor: null
};

export function newSetup(seed: number, options: Partial<Options> = {}): Setup {
  return { rulesVersion: RULES_VERSION, seed, options: { ...DEFAULT_OPTIONS, ...options } };
}

/** Equal for two games exactly when their scores can be compared. A mirror makes no difference. */
export function rulesetOf({ rulesVersion, options }: Omit<Setup, 'seed'>): string {
  const parts = [`v${rulesVersion}`, options.mode];
  if (options.skippedRounds) parts.push(`skip${options.skippedRounds}`);
  if (options.roundLimit) parts.push(`limit${options.roundLimit}`);
  if (options.assist) parts.push('assist');
  const { sponsor } = options;
  if (sponsor) parts.push(`sponsor${sponsor.rate}${sponsor.reward}${sponsor.points}`);
  return parts.join('-');
}
