import { resolve } from 'node:path';
import { build } from 'vite';
import { button, expect, expectScreen, quitGame, test } from '../support/app';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

/** The sound code as one script, without the preferences, which need Svelte. */
async function bundledSound() {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    publicDir: false,
    resolve: { alias: { $lib: resolve('src/lib') } },
    plugins: [
      {
        name: 'no-preferences',
        load: (id) =>
          id.endsWith('/preferences.ts')
            ? 'export const preferences = { current: { muted: true } };'
            : null
      }
    ],
    build: {
      write: false,
      lib: { entry: 'tests/support/music-render.ts', formats: ['iife'], name: 'sound' }
    }
  });
  return output[0].code;
}

test('rendered, the music speeds up, stays under the effects, never clips and stops at once @long', async ({
  page
}) => {
  await page.addScriptTag({ content: await bundledSound() });
  const measure = (name, ...values) =>
    page.evaluate(([name, values]) => self.sound[name](...values), [name, values]);
  const catchPeak = await measure('effectPeak', [], false);
  let slower = 0;
  for (const [round, clock] of [
    [1, 30],
    [1, 10],
    [3, 15],
    [5, 15],
    [5, 3]
  ]) {
    const { peak, heard, written } = await measure('music', round, clock);
    console.log('FIG', { peak, heard, written, catchPeak });
    expect(Math.abs(heard - written)).toBeLessThanOrEqual(1);
    expect(heard).toBeGreaterThan(slower);
    slower = heard;
    expect(peak).toBeGreaterThan(0.05);
    expect(peak).toBeLessThan(catchPeak / 2);
  }
  for (const moments of [
    ['bust'],
    ['justInTime', 'perfect'],
    ['oneSlotLeft', 'budgetAlert', 'tick']
  ]) {
    const peak = await measure('effectPeak', moments, true);
    console.log('FIG', moments, peak);
    expect(peak).toBeLessThan(1);
  }
  expect(await measure('peakAfterStop')).toBeLessThan(0.001);
});

/** Counts the tunes that are playing. Each has a gain of its own, which is ramped to 0 to stop it. */
function countTunes() {
  const { GainNode } = self;
  const { linearRampToValueAtTime } = AudioParam.prototype;
  self.tunes = new Set();
  self.GainNode = class extends GainNode {
    constructor(context, options) {
      super(context, options);
      if (options.gain > 0) self.tunes.add(this.gain);
    }
  };
  AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
    if (value === 0) self.tunes.delete(this);
    return linearRampToValueAtTime.call(this, value, time);
  };
}

test('the music plays in a game, and not when muted, paused, hidden or in the demo @long', async ({
  page
}) => {
  const expectTunes = (count) =>
    expect.poll(() => page.evaluate(() => self.tunes.size)).toBe(count);
  const setVisibility = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'visibilityState', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, value);
  await page.addInitScript(countTunes);
  await page.clock.install();
  await tapStageMessages(page);
  await page.goto('./?seed=1');
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await expectTunes(1);

  const mute = () => button(page, 'Mute').click();
  for (const [stop, goOn] of [
    [mute, mute],
    [() => button(page, 'Pause').click(), () => button(page, 'Resume').click()],
    [() => setVisibility('hidden'), () => setVisibility('visible')]
  ]) {
    await stop();
    await expectTunes(0);
    await goOn();
    await stage.frames(1);
    if ((await stage.status()).paused) await button(page, 'Resume').click();
    await expectTunes(1);
  }

  await button(page, 'Pause').click();
  await quitGame(page);
  await expectScreen(page, 'title');
  await page.clock.fastForward(31_000);
  await expectScreen(page, 'attract');
  await expect(page.getByRole('timer')).toBeVisible();
  await page.clock.runFor(500);
  await expectTunes(0);
});

test('the speaker sleeps at rest, and wakes for a game that no tap started @long', async ({
  page
}) => {
  await page.addInitScript(() => {
    self.AudioContext = class extends AudioContext {
      constructor() {
        super();
        self.speaker = this;
      }
    };
  });
  const state = () => page.evaluate(() => self.speaker?.state);
  await page.goto('./');
  await button(page, 'Play').click();
  await expect.poll(state).toBe('running');
  await button(page, 'Pause').click();
  await expect.poll(state).toBe('suspended');
  // This click does not bubble to the window, so only the game's own sounds can wake the speaker.
  await page.evaluate(() => document.addEventListener('click', (event) => event.stopPropagation()));
  await button(page, 'Resume').click();
  await expect.poll(state).toBe('running');
});
