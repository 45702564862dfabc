import { expect } from '../support/app';
import { DEVICES, runMonkey, test } from '../support/monkey/monkey';
import { report } from './figures';

const SEEDS = (process.env.MONKEY_SEEDS ?? '11,12').split(',').map(Number);
const STEPS = Number(process.env.MONKEY_STEPS ?? 40);

for (const seed of SEEDS) {
  for (const [device, setUp] of Object.entries(DEVICES)) {
    test(`monkey ${seed} on ${device}`, async ({ page, faults }) => {
      test.setTimeout(120_000 + STEPS * 30_000);
      await setUp(page);
      const { log, screens, games } = await runMonkey(page, { seed, steps: STEPS, faults });
      report(`Steps of monkey ${seed} on ${device}`, log.length, '');
      report('  different screens', screens.size, '');
      report('  games that ended, all stored', games, '');
    });
  }
}

/** For each check: where the monkey goes, and a script that breaks the app there. */
const BREAKAGES = {
  'A page error': [
    './board/',
    () =>
      addEventListener('pointerup', () => {
        throw new Error('Broken by the test.');
      })
  ],
  'A dead end': [
    './legal/',
    () => addEventListener('click', (event) => event.stopPropagation(), true)
  ],
  'A lost run': [
    './?play',
    () => {
      const { put } = IDBObjectStore.prototype;
      IDBObjectStore.prototype.put = function (row, ...rest) {
        return this.name === 'replays' ? this.count() : put.call(this, row, ...rest);
      };
    }
  ],
  'A way past the PIN': [
    './admin/',
    () => {
      // Only the app's first look misses the PIN, so what is stored stays as it was.
      const { getItem } = Storage.prototype;
      let looks = 0;
      Storage.prototype.getItem = function (key) {
        return key === 'thrifty.lock.1' && looks++ === 0 ? null : getItem.call(this, key);
      };
    }
  ]
};

for (const [fault, [address, breakApp]] of Object.entries(BREAKAGES)) {
  test(`the monkey notices: ${fault}`, async ({ page, faults }) => {
    await DEVICES['a locked booth'](page);
    await page.addInitScript(breakApp);
    const options = { seed: 1, steps: 10, faults, addresses: [address], patienceMs: 5000 };
    await expect(runMonkey(page, options)).rejects.toThrow(
      new RegExp(`^${fault}.*Seed 1, after these steps:\n1\\. `, 's')
    );
  });
}
