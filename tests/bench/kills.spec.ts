import { createRandom } from '$lib/core/random';
import { claimCode } from '$lib/thrifty/boards/prize';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { enterPin, importBackup, join, openTab, toggle } from '../support/admin';
import { button, expect, playOut, readTable, scoreRows } from '../support/app';
import { eventWith } from '../support/events';
import { addParts, answerEvent, fixSeed, liveYear, region } from '../support/life';
import { backupFrom, playOn } from '../support/memory-device';
import { importFrom, leadWith } from '../support/other-devices';
import { downloadSite } from '../support/published';
import { savings, startQuest } from '../support/quest';
import { unfinishedGames } from '../support/unfinished';
import { report } from './figures';
import { test } from './killing';
import {
  ADDRESS,
  expectContactsOf,
  hurryStage,
  nameOf,
  setUpBooth,
  shortenWaits,
  takeTurn
} from './queue';

const ALL_KILLS = Number(process.env.KILLS ?? 50);
/** Each of a hand-over, a life and a site's ZIP gets this many. A life has twelve years. */
const OTHER_KILLS = Math.min(10, Math.ceil(ALL_KILLS * 0.15));
const KILLS = Math.max(1, ALL_KILLS - 3 * OTHER_KILLS);
const RUNS_IN_BUNDLE = 30;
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
      if (target.closest('dialog')) return;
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
    if (before === 'title' && /play|round/.test(now)) [code] = [undefined, tell('Play')];
    if (before === 'play' && now === 'round') tell('a round’s card');
    if (now === 'over' && !code && main.textContent.includes('Score saved.')) {
      [, code] = /Your claim code (\S+)/.exec(main.textContent);
      tell('“Score saved”', { code });
    }
    if (before === 'over' && now === 'board') tell('the board', { code, name });
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
}

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test.describe.configure({ timeout: 120_000 + ALL_KILLS * 30_000 });

test(`${KILLS} kills at a booth lose nothing that was shown as saved`, async ({ site, start }) => {
  const random = createRandom(20261225);
  /** By claim code: the name that was shown as saved, or undefined if only the score was. */
  const shown = new Map();
  const withContact = new Set();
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

  async function playUntilKilled({ page, closed, kill: killBrowser }) {
    const [moment, within] = MOMENTS[random(0, MOMENTS.length - 1)];
    const delay = random(0, within);
    let [toSkip, isKilled] = [random(0, 1), false];
    let isCounted = true;
    const kill = () => ((isKilled = true), void killBrowser());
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
        const [isShowdown, hasContact] = [++turns % 3 === 0, turns % 2 === 0];
        if (hasContact) withContact.add(nameOf(turns));
        await takeTurn(page, nameOf(turns), { isShowdown, hasContact });
      }
    } catch (error) {
      if (!isKilled) throw error;
    }
    await closed;
  }

  const first = await start();
  await setUpBooth(first.page);
  await first.context.close();
  for (let kills = 0; kills < KILLS; kills++) await playUntilKilled(await start());

  const { context, page } = await start();
  await finishLeftGame(page);
  await page.goto(`${site.url}board/${ADDRESS}`);
  await toggle(page, 'Every run').check();
  const runs = await expectAllKept(page);
  const classics = runs.filter(({ ruleset }) => ruleset.endsWith('classic'));
  await expect(scoreRows(page)).toHaveCount(Math.min(100, classics.length));
  const contacts = [...shown.values()].filter((name) => withContact.has(name));
  await page.goto('admin/');
  await enterPin(page);
  await expectContactsOf(page, contacts);
  await context.close();
  expect(shown.size).toBeGreaterThan(KILLS / 2);
  expect(runs.length).toBeGreaterThanOrEqual(begun);
  report('Games in which a round had ended, all played to their end', begun, '');
  report('Of all games, those that went on after a kill', resumed, '');
  report('Scores shown as saved, all there once', shown.size, '');
  report('Names shown as saved, all there', [...shown.values()].filter(Boolean).length, '');
  report('Of those, with an encrypted contact that opens', contacts.length, '');
  report('Of all runs, Showdowns', runs.length - classics.length, '');
  report('Runs kept though the kill came before “Score saved”', runs.length - shown.size, '');
});

test(`${OTHER_KILLS} kills in a hand-over leave all of a bundle or none`, async ({ start }) => {
  const random = createRandom(20261226);
  const first = await start();
  const [tablet] = await leadWith(first.page, eventWith(), 'Tablet');
  await first.context.close();
  let { context, page, kill } = await start();
  await page.goto('admin/');
  let [held, sent, whole] = [0, 0, 0];
  for (let kills = 0; kills < OTHER_KILLS; kills++) {
    for (let run = 0; run < RUNS_IN_BUNDLE; run++) await playOn(tablet, nameOf(++sent));
    const isShown = kills % 2 === 1;
    await importBackup(page, await backupFrom(tablet));
    await page.waitForFunction(
      (words) => new RegExp(words).test(document.body.textContent),
      isShown ? 'Received \\d' : 'Storing the runs|Received \\d'
    );
    await sleep(random(0, 40));
    await kill();

    ({ context, page, kill } = await start());
    await page.goto('admin/');
    const { length } = await readTable(page, 'runs');
    expect(isShown ? [sent] : [held, sent]).toContain(length);
    expect(await readTable(page, 'replays')).toHaveLength(length);
    if (length === sent) whole++;
    held = length;
  }
  await importFrom(page, tablet);
  expect(await readTable(page, 'runs')).toHaveLength(sent);
  await context.close();
  report('Killed hand-overs that arrived whole', whole, '');
  report('Killed hand-overs that changed nothing', OTHER_KILLS - whole, '');
});

test(`${OTHER_KILLS} kills do not change a life`, async ({ start, page: undisturbed }) => {
  const random = createRandom(20261227);
  async function begin(page) {
    await fixSeed(page, 3);
    await page.goto('quest/');
    await startQuest(page);
    await addParts(page, 'Emergency fund', 3);
  }
  await begin(undisturbed);
  let { context, page, kill } = await start();
  await begin(page);
  // The first year stores the split.
  for (const one of [page, undisturbed]) await liveYear(one, 18);

  for (let age = 19; age < 19 + OTHER_KILLS; age++) {
    const isShown = age % 2 === 0;
    await button(page, `Live a year at ${age}`).click();
    if (isShown) await region(page, 'Life happens').waitFor();
    await sleep(random(0, 40));
    await kill();

    ({ context, page, kill } = await start());
    await page.goto('quest/');
    const [live, event] = [button(page, `Live a year at ${age}`), region(page, 'Life happens')];
    await expect(isShown ? event : event.or(live)).toBeVisible();
    if (await live.isVisible()) await live.click();
    expect(await answerEvent(page)).toBe(await liveYear(undisturbed, age));
    await expect
      .poll(
        async () => (await savings(page).innerText()) === (await savings(undisturbed).innerText())
      )
      .toBe(true);
  }
  await context.close();
});

test(`${OTHER_KILLS} kills while packing a site do not change its ZIP`, async ({ start }) => {
  const random = createRandom(20261228);
  let { context, page } = await start();
  await join(page, eventWith());
  const site = await downloadSite(page);
  await context.close();
  for (let kills = 0; kills < OTHER_KILLS; kills++) {
    const { page, kill } = await start();
    await page.goto('admin/');
    await openTab(page, 'Publish');
    await button(page, 'Download site (ZIP)').click();
    await sleep(random(0, 500));
    await kill();
  }
  ({ context, page } = await start());
  await page.goto('admin/');
  const again = await downloadSite(page);
  await context.close();
  expect(Object.keys(again)).toEqual(Object.keys(site));
  expect(Object.keys(site).filter((path) => Buffer.compare(site[path], again[path]))).toEqual([]);
});
