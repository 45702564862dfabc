import { RULES_VERSION } from './tuning';

/** A replay stores a mode as its place in this list, so the list only ever grows. */
export const MODES = ['classic'] as const;
export type Mode = (typeof MODES)[number];

/** Everything besides the seed and the inputs that changes how a game plays. */
export interface Options {
  mode: Mode;
  /** Rounds left out at the start, so that a later round can be played on its own. */
  skippedRounds: number;
  /** Play only this many rounds; 0 plays to the end. */
  roundLimit: number;
  /** Flips the deal from left to right. */
  mirror: boolean;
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
  mirror: false
};

export function newSetup(seed: number, options: Partial<Options> = {}): Setup {
  return { rulesVersion: RULES_VERSION, seed, options: { ...DEFAULT_OPTIONS, ...options } };
}

/** Equal for two games exactly when their scores can be compared. A mirror makes no difference. */
export function rulesetOf({ rulesVersion, options }: Omit<Setup, 'seed'>): string {
  const parts = [`v${rulesVersion}`, options.mode];
  if (options.skippedRounds) parts.push(`skip${options.skippedRounds}`);
  if (options.roundLimit) parts.push(`limit${options.roundLimit}`);
  return parts.join('-');
}

export const CLASSIC_RULESET = rulesetOf(newSetup(0));
