import { test } from '@playwright/test';
import { createBot } from '$lib/thrifty/players/bots';
import { parGame } from '$lib/thrifty/players/coach/par';
import { playGame } from '$lib/thrifty/rules/game';
import { gameScore } from '$lib/thrifty/rules/score';
import { newSetup } from '$lib/thrifty/rules/setup';
import { quantile, report } from './figures';

const sum = (values) => values.reduce((total, value) => total + value, 0);

function timed(work) {
  const began = performance.now();
  return { score: gameScore(work().results), ms: performance.now() - began };
}

test('par against the expert bot, and against a longer search', () => {
  test.setTimeout(900_000);
  const deals = Array.from({ length: 200 }, (_, at) => {
    const setup = newSetup(at + 1);
    return {
      expert: timed(() => playGame(setup, createBot('expert', setup.seed))),
      par: timed(() => parGame(setup)),
      longer: timed(() => parGame(setup, undefined, 10))
    };
  });
  const ratios = deals.map(({ par, expert }) => par.score / expert.score);
  const [scores, longer, times, longerTimes] = [
    deals.map(({ par }) => par.score),
    deals.map(({ longer }) => longer.score),
    deals.map(({ par }) => par.ms),
    deals.map(({ longer }) => longer.ms)
  ];
  report('Par, median of 200 deals', quantile(scores, 0.5), 'points');
  report('Par over the expert bot, median', quantile(ratios, 0.5), '×');
  report('  least', Math.min(...ratios), '×');
  report('Added by ten times the effort', 100 * (sum(longer) / sum(scores) - 1), '%', 2);
  report(
    '  most on one deal',
    Math.max(...longer.map((one, at) => 100 * (one / scores[at] - 1))),
    '%'
  );
  report('  time that it took', sum(longerTimes) / sum(times), '×');
  report('Finding par in Node, median', quantile(times, 0.5), 'ms');
  report('  slowest', Math.max(...times), 'ms', 1000);
});
