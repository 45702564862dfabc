import type { Mode, RivalKind } from './constants';
import { VERSIONS } from './versions';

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
  /** Only in Showdown. Without one, the seed picks one of the house's characters. */
  rival?: RivalKind;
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

export const NEWEST_VERSION = Math.max(...Object.keys(VERSIONS).map(Number));

/** The newest version of a mode up to `latest`, or its first if the mode came later than that. */
function versionOf(mode: Mode, latest: number): number {
  const versions = Object.keys(VERSIONS)
    .map(Number)
    .filter((version) => VERSIONS[version][mode]);
  return Math.max(versions[0], ...versions.filter((version) => version <= latest));
}

/** An event passes the version that it began with, so that an update does not empty its boards. */
export function newSetup(
  seed: number,
  changes: Partial<Options> = {},
  latestVersion = NEWEST_VERSION
): Setup {
  const options = { ...DEFAULT_OPTIONS, ...changes };
  return { rulesVersion: versionOf(options.mode, latestVersion), seed, options };
}
