import { execFileSync } from 'node:child_process';
import { createRandom } from '$lib/core/random';
import { claimCode } from '$lib/thrifty/boards/prize';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { button, expect, playOut, readTable, scoreRows, test } from '../support/app';
import { startDevice } from '../support/device';
import { toggle } from '../support/admin';
import { unfinishedGames } from '../support/unfinished';
import { report } from './figures';
import {
  ADDRESS,
  hurryStage,
  nameOf,
  playToGameOver,
  saveAndLeave,
  setUpBooth,
  shortenWaits,
  typeName
} from './queue';

const KILLS = Number(process.env.KILLS ?? 50);
/** What the kill follows, and by at most how many milliseconds. Most are round the two writes. */
const MOMENTS = [
  ['Play', 1500],
  ['a round’s card', 0],
  ['a round’s card', 300],
  ['the last tick', 60],
  ['the last tick', 10],
  ['“Score saved”', 0],
  ['“Score saved”', 100],
  ['Save', 30],
  ['Save', 100],
  ['the board', 0],
  ['the board', 100]
];

/** Tells the test what a player sees, as soon as it is in the document. */
function witness() {
  const tell = (moment, more) => self.witnessed({ moment, ...more });
  let [screen, code, name] = [];
  addEventListener(
    'submit',
    ({ target }) => {
      name = target.querySelector('[aria-label=Name]').value;
      tell('Save');
    },
    true
  );
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (/outbox.*\.0$/.test(key) && /play|round/.test(screen)) tell('the last tick');
    setItem.call(this, key, value);
  };
  new MutationObserver(() => {
    const main = document.querySelector('[data-screen]');
    const [before, now] = [screen, (screen = main?.dataset.screen)];
    if (before === 'title' && now === 'play') [code] = [undefined, tell('Play')];
    if (before === 'play' && now === 'round') tell('a round’s card');
    if (now === 'over' && !code && main.textContent.includes('Score saved.')) {
      [, code] = /Your claim code (\S+)/.exec(main.textContent);
      tell('“Score saved”', { code });
    }
    if (before === 'over' && now === 'board') tell('the board', { code, name });
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

/** The id of the browser's process group, once it is sure that this test started it. */
async function groupOf(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  const family = execFileSync('ps', ['-o', 'ppid=,pgid=', '-p', id], { encoding: 'utf8' });
  expect(family.trim().split(/\s+/).map(Number)).toEqual([process.pid, id]);
  return id;
}

test(`${KILLS} kills lose nothing that was shown as saved`, async ({ site, faults }, info) => {
  test.setTimeout(120_000 + KILLS * 30_000);
  const start = () => startDevice(info.outputPath('profile'), faults, { serviceWorkers: 'block' });
  const random = createRandom(20261225);
  /** By claim code: the name that was shown as saved, or undefined if only the score was. */
  const shown = new Map();
  let turns = 0;
  /** Games in which the player saw a round end, and games that went on after a kill. */
  let [begun, resumed] = [0, 0];

  async function expectAllKept(page) {
    const outbox = () => Object.keys(localStorage).filter((key) => key.includes('outbox'));
    await expect.poll(() => page.evaluate(outbox)).toEqual([]);
    const [runs, replays] = [await readTable(page, 'runs'), await readTable(page, 'replays')];
    for (const [code, name] of shown)
      expect(
        runs.filter((run) => claimCode(run) === code),
        code
      ).toMatchObject([name ? { name } : {}]);
    // Each game has a seed of its own, so a run that was stored twice would repeat one.
    const seeds = new Set(replays.map(({ replay }) => verifyReplay(replay).setup.seed));
    expect(seeds.size).toBe(runs.length);
    return runs;
  }

  /** A booth comes back from a kill to the pause screen of any game that was in progress. */
  async function finishLeftGame(page) {
    await page.goto(`${site.url}third-party-notices.txt`);
    const left = await unfinishedGames(page);
    if (!left.some(({ is }) => is === 'playing')) return;
    resumed++;
    await page.goto(site.url + ADDRESS);
    await button(page, 'Resume').click();
    await playOut(page);
    await expect(page.getByText('Score saved.')).toBeVisible();
  }

  async function playUntilKilled({ context, page }) {
    const group = await groupOf(context);
    const [moment, within] = MOMENTS[random(0, MOMENTS.length - 1)];
    const delay = random(0, within);
    let [toSkip, isKilled] = [random(0, 1), false];
    let isCounted = true;
    const kill = () => (isKilled = process.kill(-group, 'SIGKILL'));
    const closed = context.waitForEvent('close', { timeout: 0 });
    await page.exposeFunction('witnessed', ({ moment: seen, code, name }) => {
      if (code) shown.set(code, name);
      if (seen === 'Play') isCounted = false;
      if (seen === 'a round’s card' && !isCounted) [isCounted, begun] = [true, begun + 1];
      if (seen !== moment || toSkip-- !== 0) return;
      if (delay) setTimeout(kill, delay);
      else kill();
    });
    await shortenWaits(page);
    await finishLeftGame(page);
    await page.addInitScript(witness);
    await page.goto(site.url + ADDRESS);
    await hurryStage(page);
    await expectAllKept(page);
    try {
      for (;;) {
        await playToGameOver(page);
        await typeName(page, nameOf(++turns));
        await saveAndLeave(page);
      }
    } catch (error) {
      if (!isKilled) throw error;
    }
    await closed;
  }

  const first = await start();
  await setUpBooth(first.page, site.url);
  await first.context.close();
  for (let kills = 0; kills < KILLS; kills++) await playUntilKilled(await start());

  const { context, page } = await start();
  await finishLeftGame(page);
  await page.goto(`${site.url}board/${ADDRESS}`);
  await toggle(page, 'Every run').check();
  const runs = await expectAllKept(page);
  await expect(scoreRows(page)).toHaveCount(Math.min(100, runs.length));
  await context.close();
  expect(shown.size).toBeGreaterThan(KILLS / 2);
  expect(runs.length).toBeGreaterThanOrEqual(begun);
  report('Games in which a round had ended, all played to their end', begun, '');
  report('Of all games, those that went on after a kill', resumed, '');
  report('Scores shown as saved, all there once', shown.size, '');
  report('Names shown as saved, all there', [...shown.values()].filter(Boolean).length, '');
  report('Runs kept though the kill came before “Score saved”', runs.length - shown.size, '');
});
