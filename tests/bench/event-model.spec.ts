import { expect, test } from '@playwright/test';
import { runScenario } from '$tests/model/scenario';
import { report } from './figures';

const SECONDS = Number(process.env.MODEL_SECONDS ?? 170);
/** The quick tests have the seeds below it. */
const FIRST_SEED = Number(process.env.MODEL_SEED ?? 1000);

test('the event record keeps its six promises in random scenarios', async () => {
  test.setTimeout(0);
  const total = { scenarios: 0, steps: 0, closings: 0 };
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; total.scenarios++) {
    const { steps, closings } = await runScenario(FIRST_SEED + total.scenarios);
    total.steps += steps;
    total.closings += closings;
  }
  expect(total.closings).toBeGreaterThan(0);
  for (const [unit, count] of Object.entries(total))
    report('Event model, with no promise broken', count, unit);
});
