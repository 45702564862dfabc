import { once } from 'node:events';
import type { Game } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { gameScore } from '$lib/thrifty/rules/score';

/** Waits for a slow reader, so that a long run does not pile up in memory. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

export function gameLine(game: Game): string {
  const { seed, options, rulesVersion } = game.setup;
  return JSON.stringify({
    seed,
    mode: options.mode,
    rulesVersion,
    score: gameScore(game.results),
    replay: encodeReplay(game),
    rounds: game.results.map((result, at) => ({ ...result, ticks: game.inputs[at].moves.length }))
  });
}
