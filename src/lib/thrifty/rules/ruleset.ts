import type { Mode, RivalKind } from './constants';
import type { ModeRules } from './mode-rules';
import { DEFAULT_OPTIONS, newSetup, type Options, type Setup, type Sponsorship } from './setup';
import { VERSIONS } from './versions';

/** The rules that one game is played by: a mode's table, and the options that change its scores. */
export interface Ruleset extends ModeRules {
  /** Equal for two games exactly when their scores can be compared. Runs and boards store it. */
  id: string;
  version: number;
  mode: Mode;
  assist: boolean;
  sponsor: Sponsorship | null;
  rival?: RivalKind;
  /** False for rounds taken out of a game, as in a retry or a tournament. */
  isWholeGame: boolean;
}

type RulesChoice = Pick<Setup, 'rulesVersion' | 'options'>;

const ID =
  /^v(\d+)-([a-z]+)(?:-vs([a-z]+))?(?:-skip(\d+))?(?:-limit(\d+))?(-assist)?(?:-sponsor(\d+)([a-zA-Z]+)(\d+))?$/;
/** Ids come from outside too, so the cache must not grow without end. */
const MAX_CACHED = 500;
const cache = new Map<string, Ruleset>();

/** A mirror is left out, as it makes a deal no easier. */
function idOf({ rulesVersion, options }: RulesChoice): string {
  const { mode, skippedRounds, roundLimit, assist, sponsor, rival } = options;
  const parts = [`v${rulesVersion}`, mode];
  if (rival) parts.push(`vs${rival}`);
  if (skippedRounds) parts.push(`skip${skippedRounds}`);
  if (roundLimit) parts.push(`limit${roundLimit}`);
  if (assist) parts.push('assist');
  if (sponsor) parts.push(`sponsor${sponsor.rate}${sponsor.reward}${sponsor.points}`);
  return parts.join('-');
}

function choiceIn(id: string): RulesChoice {
  const [, version, mode, rival, skipped = 0, limit = 0, assist, rate, reward, points] =
    ID.exec(id) ?? [];
  const sponsor = rate ? { rate: Number(rate), reward, points: Number(points) } : null;
  const options = {
    ...DEFAULT_OPTIONS,
    mode,
    skippedRounds: Number(skipped),
    roundLimit: Number(limit),
    assist: Boolean(assist),
    sponsor,
    rival
  };
  return { rulesVersion: Number(version), options: options as Options };
}

export function hasRules({ rulesVersion, options }: RulesChoice): boolean {
  return Object.hasOwn(VERSIONS[rulesVersion] ?? {}, options.mode);
}

/** Check a setup from outside with `hasRules` first. */
export function rulesetOf(choice: RulesChoice): Ruleset {
  const id = idOf(choice);
  const cached = cache.get(id);
  if (cached) return cached;

  const { rulesVersion: version, options } = choice;
  const { mode, assist, sponsor, rival } = options;
  const table = VERSIONS[version][mode] as ModeRules;
  const isWholeGame = !options.skippedRounds && !options.roundLimit;
  const ruleset: Ruleset = {
    ...table,
    id,
    version,
    mode,
    assist,
    sponsor: sponsor && { ...sponsor },
    rival,
    isWholeGame,
    ranks: isWholeGame ? table.ranks : null,
    canWinPrize: table.canWinPrize && isWholeGame && !assist && rival !== 'player'
  };
  if (cache.size >= MAX_CACHED) cache.clear();
  cache.set(id, ruleset);
  return ruleset;
}

export const newestRules = (mode: Mode): Ruleset => rulesetOf(newSetup(0, { mode }));

/** A newer hub may list an id that is unknown here. It is shown as Classic, and can win nothing. */
export function rulesetById(id: string): Ruleset {
  const cached = cache.get(id);
  if (cached) return cached;
  const choice = choiceIn(id);
  if (hasRules(choice)) return rulesetOf(choice);
  return { ...newestRules('classic'), id, ranks: null, canWinPrize: false };
}

/** A score as a number that is higher the better, whichever way its rules count. */
export const meritOf = ({ best }: ModeRules, score: number): number =>
  best === 'lowest' ? -score : score;
