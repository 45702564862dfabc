import { test } from '@playwright/test';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { botRecord } from '../support/records';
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
