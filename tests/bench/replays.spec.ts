import { execFileSync } from 'node:child_process';
import { test } from '@playwright/test';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { botRecord } from '../support/records';
import { released } from '../support/released';
import { quantile, report } from './figures';

for (const [mode, bot, target] of [
  ['classic', 'regular', 2],
  ['classic', 'still', 2],
  ['showdown', 'expert', 3]
]) {
  test(`verifying games of ${mode} by the ${bot} bot`, () => {
    const replays = Array.from(
      { length: 200 },
      (_, seed) => botRecord(bot, seed, {}, { mode }).replay
    );
    replays.forEach((replay) => verifyReplay(replay));
    const times = replays.map((replay) => {
      const began = performance.now();
      verifyReplay(replay);
      return performance.now() - began;
    });
    report(
      `Verifying a whole game of ${mode} by the ${bot} bot, warm, median of 200`,
      quantile(times, 0.5),
      'ms',
      target
    );
    report('  p95', quantile(times, 0.95), 'ms');
    report(
      '  replay size, median',
      quantile(
        replays.map(({ length }) => Math.floor(length * 0.75)),
        0.5
      ),
      'bytes'
    );
  });
}

test('verifying with each build’s command @both', () => {
  test.setTimeout(600_000);
  const replays = Array.from(
    { length: 200 },
    (_, seed) => `${botRecord('regular', seed).replay}\n`
  );
  function msFor(cli, times) {
    const began = performance.now();
    const input = replays.join('').repeat(times);
    execFileSync(process.execPath, [cli, 'verify', '-'], { input, maxBuffer: Infinity });
    return performance.now() - began;
  }
  const builds = { 'Release 0.1.0': released().cli, 'This build': 'dist/cli.js' };
  // The short run takes out the start and the warm-up.
  const turns = Array.from({ length: 5 }, () =>
    Object.values(builds).map((cli) => (msFor(cli, 11) - msFor(cli, 1)) / 2000)
  );
  for (const [at, name] of Object.keys(builds).entries()) {
    const median = quantile(
      turns.map((turn) => turn[at]),
      0.5
    );
    report(`${name}: verifying a game of the regular bot, mean of 2,000`, median, 'ms');
  }
});
