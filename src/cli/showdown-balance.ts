import type { BotName } from '$lib/thrifty/players/bots';
import {
  habitOf,
  matchAgainstHouse,
  matchOfPlans,
  type MoneyPlan
} from '$lib/thrifty/players/showdown-bots';
import { CHARACTERS } from '$lib/thrifty/rules/constants';
import { gameScore } from '$lib/thrifty/rules/score';
import { newSetup, type Setup } from '$lib/thrifty/rules/setup';
import type { Match } from '$lib/thrifty/rules/showdown/match';
import { mostToKeep } from '$lib/thrifty/rules/showdown/power';
import { decidingRound, leaderOf } from '$lib/thrifty/rules/showdown/result';
import { characterOf } from '$lib/thrifty/rules/versions/v2/house';
import { markdownTable, percent } from './table';

/** A match without its moves, which would fill the memory in a long run. */
type Played = Pick<Match, 'setup' | 'results'> & { wasOpen: boolean };

const HEADER = [
  'Bot',
  'Rival',
  'Wins',
  'Thrifty rounds',
  'Busts',
  'Open before round 5',
  'Median score'
];
const FIXED_PLANS: Record<string, MoneyPlan> = {
  'always spend': habitOf('spender'),
  'always save': ({ round }) => mostToKeep(round.rules),
  'save for the final': habitOf('saver')
};

const shareOf = <T>(all: T[], counts: (one: T) => boolean): string =>
  percent(all.filter(counts).length / all.length);

function playAll(seeds: Iterable<number>, play: (setup: Setup) => Match): Played[] {
  return Array.from(seeds, (seed) => {
    const { setup, results, round } = play(newSetup(seed, { mode: 'showdown' }));
    return { setup, results, wasOpen: decidingRound(round.rules, results.slice(0, -1)) < 0 };
  });
}

function cellsOf(matches: Played[]): string[] {
  const rounds = matches.flatMap(({ results }) => results);
  const scores = matches.map(({ results }) => gameScore(results)).sort((a, b) => a - b);
  return [
    shareOf(matches, ({ results }) => leaderOf(results) === 0),
    shareOf(rounds, ({ winner, isThrifty }) => winner === 0 && isThrifty),
    shareOf(rounds, ({ outcome }) => outcome === 'bust'),
    shareOf(matches, ({ wasOpen }) => wasOpen),
    scores[scores.length >> 1].toLocaleString('en')
  ];
}

function rowsOf(bot: BotName, seeds: Iterable<number>): string[][] {
  const matches = playAll(seeds, (setup) => matchAgainstHouse(setup, bot));
  const byRival = CHARACTERS.flatMap((character) => {
    const own = matches.filter(({ setup }) => characterOf(setup) === character);
    return own.length > 0 ? [[bot, character, ...cellsOf(own)]] : [];
  });
  return [...byRival, [bot, 'all', ...cellsOf(matches)]];
}

/** Each bot against the house, and then fixed plans against one that reads the rival's bank. */
export function showdownBalance(bots: BotName[], seeds: Iterable<number>): string {
  const plans = Object.entries(FIXED_PLANS).map(([name, plan]) => {
    const matches = playAll(seeds, (setup) => matchOfPlans(setup, plan, habitOf('reader')));
    const led = (side: number): string =>
      shareOf(matches, ({ results }) => leaderOf(results) === side);
    return [name, led(0), led(1)];
  });
  return [
    markdownTable(
      HEADER,
      bots.flatMap((bot) => rowsOf(bot, seeds))
    ),
    'Fixed plans against one that reads the other bank, with the regular bot’s hands on both sides:',
    markdownTable(['Plan', 'Wins', 'Loses'], plans)
  ].join('\n\n');
}
