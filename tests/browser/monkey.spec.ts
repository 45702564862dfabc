import { expect } from '../support/app';
import { DEVICES, runMonkey, test } from '../support/monkey/monkey';

for (const [at, [device, setUp]] of Object.entries(DEVICES).entries()) {
  test(`a monkey goes through every route on ${device} @long`, async ({ page, faults }) => {
    test.slow();
    await setUp(page);
    const { games } = await runMonkey(page, { seed: at + 1, steps: 5, faults });
    expect(games).toBeGreaterThan(0);
  });
}
