import { readdirSync, readFileSync } from 'node:fs';
import { createBot } from '$lib/thrifty/players/bots';
import { playGame } from '$lib/thrifty/rules/game';
import { newSetup } from '$lib/thrifty/rules/setup';
import { button, expect, expectScreen, playOut, readTable, test } from '../support/app';
import { touchScreen } from '../support/touch';
import { quantile, report } from './figures';

test('the coach in a new worker for each game', async ({ page }) => {
  const [file] = readdirSync('build/_app/immutable/workers').filter(
    (name) =>
      name.endsWith('.js') &&
      readFileSync(`build/_app/immutable/workers/${name}`, 'utf8').includes('lostCombos')
  );
  await page.goto('board/');
  const times = [];
  for (let seed = 1; seed <= 20; seed++) {
    const game = playGame(newSetup(seed), createBot('regular', seed));
    times.push(
      await page.evaluate(
        ([file, game]) =>
          new Promise((resolve) => {
            const began = performance.now();
            const worker = new Worker(`../_app/immutable/workers/${file}`, { type: 'module' });
            const heard = [];
            worker.onmessage = () => {
              if (heard.push(performance.now() - began) <= game.results.length) return;
              worker.terminate();
              resolve([heard[0], heard.at(-1)]);
            };
            worker.postMessage(game);
          }),
        [file, game]
      )
    );
  }
  report(
    'Par in a cold worker, median of 20',
    quantile(
      times.map(([par]) => par),
      0.5
    ),
    'ms'
  );
  report('  slowest', Math.max(...times.map(([par]) => par)), 'ms', 1000);
  report(
    '  until every round’s lesson, median',
    quantile(
      times.map(([, all]) => all),
      0.5
    ),
    'ms'
  );
});

test.describe(() => {
  test.use({ hasTouch: true });

  test('the replay of a game dragged in real time by a finger that never rests', async ({
    page
  }) => {
    test.setTimeout(300_000);
    await page.goto('./?seed=1');
    await button(page, 'Play').tap();
    await expectScreen(page, 'play');
    const { send } = await touchScreen(page);
    await send('touchStart', 195);
    await playOut(page, () => {
      const seconds = Date.now() / 1000;
      return send('touchMove', 195 + 110 * Math.sin(seconds * 1.3) + 25 * Math.sin(seconds * 4.1));
    });
    await expect.poll(() => readTable(page, 'replays')).toHaveLength(1);
    report(
      'A dragged game’s replay',
      Math.floor((await readTable(page, 'replays'))[0].replay.length * 0.75),
      'bytes'
    );
  });
});
