import type { Origin, RunRecord } from '$lib/thrifty/boards/run';
import { isRankable } from '$lib/thrifty/rules/facts';
import type { Game } from '$lib/thrifty/rules/game';
import { newlyEarned, type AchievementFacts } from './achievements';
import { dayOfDeal } from './daily';
import { mergeProgress, type Progress } from './progress';

const ID_LENGTH = 10;

export const shortId = (runId: string): string => runId.slice(0, ID_LENGTH);

/** Only a deal that the player had not seen says how good they are. */
export const isUnseenDeal = (origin: Origin): boolean => origin === 'fresh' || origin === 'daily';

export function withAchievements(facts: AchievementFacts, now: number): Progress {
  const earned = Object.fromEntries(newlyEarned(facts).map((id) => [id, now]));
  return mergeProgress(facts.progress, { earned });
}

/** Progress after a finished game on an unseen deal. Noting it twice changes nothing. */
export function withGame(before: Progress, { run, replay }: RunRecord, game: Game): Progress {
  if (!isRankable(run)) return before;
  const { endedAt, score, ruleset } = run;
  const day = run.origin === 'daily' ? dayOfDeal(game.setup.seed, endedAt) : undefined;
  const begun = day ? before.dailies[day] : undefined;
  const isFirstTry = day && (begun?.score ?? null) === null;
  const progress = mergeProgress(before, {
    games: [{ id: shortId(run.id), endedAt, score, ruleset }],
    bests: { [ruleset]: { score, replay } },
    dailies: isFirstTry ? { [day]: { startedAt: begun?.startedAt ?? endedAt, score, replay } } : {}
  });
  const results = game.setup.options.mode === 'classic' ? game.results : [];
  return withAchievements({ progress, results }, endedAt);
}
