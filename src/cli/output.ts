import { once } from 'node:events';
import type { Game } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { gameScore } from '$lib/thrifty/rules/score';
import { isMatch, type Match } from '$lib/thrifty/rules/showdown/match';
import { leaderOf, pointsOf } from '$lib/thrifty/rules/showdown/result';
import { characterOf } from '$lib/thrifty/rules/versions/v2/house';

/** Waits for a slow reader, so that a long run does not pile up in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

function matchFields({ setup, results }: Match): object {
  return {
    won: leaderOf(results) === 0,
    points: pointsOf(results, 0),
    rivalPoints: pointsOf(results, 1),
    rival: setup.options.rival ?? characterOf(setup)
  };
}

export function gameLine(game: Game): string {
  const { seed, options, rulesVersion } = game.setup;
  return JSON.stringify({
    seed,
    mode: options.mode,
    rulesVersion,
    score: gameScore(game.results),
    ...(isMatch(game) && matchFields(game)),
    replay: encodeReplay(game),
    rounds: game.results.map((result, at) => ({ ...result, ticks: game.inputs[at].moves.length }))
  });
}
