import { readFile } from 'node:fs/promises';
import { linkFragment } from '$lib/thrifty/rules/replay/link';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { exported, field, importBackup, join, openTab, playAtOnce } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  leaveInOutbox,
  quitGame,
  readSaved,
  scoreRows,
  test,
  watchForFaults
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith } from '../support/events';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ serviceWorkers: 'allow' });

const number = (value) => value.toLocaleString('en');
const figure = (page, name) =>
  page.getByText(name, { exact: true }).locator('..').getByRole('definition');

/** Presses a button that starts a game, and plays it out in an instant. */
async function playFrom(page, name) {
  const stage = await takeOverFrames(page);
  await button(page, name).click();
  await stage.until((status) => status.phase === 'done');
  await expectScreen(page, 'over');
}

test('offline, the coach reviews a game, plays par, and has a round tried again @long', async ({
  page,
  site
}) => {
  await tapStageMessages(page, 'regular');
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  site.stop();
  await playAtOnce(page);
  await button(page, 'Coach').click();
  await button(page, 'What fell in this round').click();
  await button(page, 'The whole game against par').click();

  const [{ replay }] = await readSaved(page, 'replays');
  const { results, setup } = verifyReplay(replay);
  const coach = page.getByRole('region', { name: 'Coach' });
  await expect(coach).toContainText('best run found');
  await expect(coach.getByRole('list', { name: 'What fell, in order' })).toHaveCount(5);
  const round = page.getByRole('region', { name: 'Round 3 against par' });
  await expect(round.getByRole('heading')).toContainText(
    `You ${number(results[2].score).replace('-', '−')}`
  );
  await expect(round.getByRole('img', { name: /^(\d|free).*taken by (you and )?par/ })).toHaveCount(
    5
  );
  await expect(coach.getByText(/ cost [\d,]+ points/).first()).toBeVisible();
  await expectAccessible(page);

  const [, parScore] = /Par ([\d,]+)/i.exec(await round.getByRole('heading').innerText());
  await button(page, 'Watch par in round 3').click();
  await page.getByRole('slider', { name: 'Position' }).press('End');
  await expect(page.getByRole('heading', { name: `Par scored ${parScore}` })).toBeVisible();
  await button(page.getByRole('dialog', { name: 'Par', exact: true }), 'Close').click();

  await playFrom(page, 'Retry round 3');
  await expect(page.getByText(/behind .Par.|Level with/)).toBeVisible();
  const runs = await readSaved(page, 'runs');
  const retried = runs.find(({ origin }) => origin === 'retry');
  const stored = (await readSaved(page, 'replays')).find(({ id }) => id === retried.id);
  expect(verifyReplay(stored.replay).setup).toEqual({
    ...setup,
    options: { ...setup.options, skippedRounds: 2, roundLimit: 1 }
  });
  await page.goto('board/');
  await expect(scoreRows(page)).toHaveCount(1);
});

test('the daily deal counts the first try, keeps a streak and shares a grid and a picture @long', async ({
  page,
  context
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await tapStageMessages(page, 'regular');
  await page.clock.setFixedTime('2027-03-01T12:00Z');
  await page.goto('./');
  await button(page, 'Daily').click();
  await button(page, 'Play today’s deal').click();
  await expectScreen(page, 'play');
  await button(page, 'Pause').click();
  await quitGame(page);
  await expectScreen(page, 'title');
  await page.reload();
  await button(page, 'Daily').click();
  await expect(page.getByText('no counted score for you. Your streak is kept.')).toBeVisible();

  await page.clock.setFixedTime('2027-03-02T12:00Z');
  await page.reload();
  await button(page, 'Daily').click();
  await expectAccessible(page);
  await playFrom(page, 'Play today’s deal');
  await expect(page.getByText('Daily deal: 2-day streak')).toBeVisible();
  const [{ score }] = await readSaved(page, 'runs');
  await button(page, 'Share').click();
  await button(page, 'Share grid').click();
  await expect(page.getByText('Copied.')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    new RegExp(
      `^Thrifty daily 2027-03-0\\d\\n${number(score)} · \\d+% of par · 2-day streak(\\n[🟩⬛💥⏰]{5}){5}\\nhttp`,
      'u'
    )
  );
  const download = page.waitForEvent('download');
  await button(page, 'Save picture').click();
  const png = await readFile(await (await download).path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);

  await button(page, 'Close').click();
  await playFrom(page, 'Go again');
  await expect(page.getByText('Practice on a known deal')).toBeVisible();
  const replays = await readSaved(page, 'replays');
  expect(new Set(replays.map(({ replay }) => verifyReplay(replay).setup.seed)).size).toBe(1);
  await button(page, 'Home').click();
  await fromMenu(page, 'Progress');
  await expect(figure(page, 'Games')).toHaveText('1');
  await expect(figure(page, 'Streak')).toHaveText('2');
});

test('a pasted challenge plays, scrubs and is raced, and a bad one says what is wrong @long', async ({
  page,
  site
}) => {
  const { replay, run } = botRecord('still', 5);
  const challenge = (name) => `https://example.org/thrifty/watch/#${linkFragment(replay, name)}`;
  const open = async (text) => {
    await field(page, 'Link or code').fill(text);
    await button(page, 'Open').click();
  };
  await tapStageMessages(page, 'regular');
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  site.stop();
  await fromMenu(page, 'Open a link');
  for (const [text, cause] of [
    [challenge('Sam').slice(0, 70), /cut short.*Copy all of it/],
    [challenge('Sam').replace(/(#.{20})./, '$1_'), /edited or damaged/],
    ['https://example.org/menu', /from something else/]
  ]) {
    await open(text);
    await expect(page.getByRole('alert')).toHaveText(cause);
  }
  await page.evaluate(() => {
    navigator.mediaDevices.getUserMedia = () =>
      Promise.reject(new DOMException('', 'NotAllowedError'));
  });
  await button(page, 'Scan with the camera').click();
  await expect(page.getByText(/camera was refused.*You can also paste/)).toBeVisible();

  await open(`Beat me! ${challenge('<b>Sam</b>')}`);
  await expect(
    page.getByRole('heading', { name: `Replay checked: ${number(run.score)} <b>Sam</b>` })
  ).toBeVisible();
  await button(page, 'Pause').click();
  const position = page.getByRole('slider', { name: 'Position' });
  const { inputs } = verifyReplay(replay);
  await position.fill(
    String(Math.ceil((inputs[0].moves.length + inputs[1].moves.length) / 60) + 1)
  );
  await expect(page.getByText('Round 3/5')).toBeVisible();
  await position.press('Home');
  await expect(page.getByText('Round 1/5')).toBeVisible();
  await expect(button(page, 'Resume')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`watch/#${linkFragment(replay, 'fuckface')}`);
  await expect(page.getByRole('heading', { name: /Shared run/ })).toBeVisible();
  await button(page, 'Beat this').click();
  await expectScreen(page, 'play');
  await button(page, 'Pause').click();
  const stage = await takeOverFrames(page);
  await button(page, 'Resume').click();
  await stage.until((status) => status.phase === 'card');
  await expect(page.getByRole('region', { name: 'Round 1 result' })).toContainText(
    /vs Rival\s*[\d,]+ ahead/
  );
  await stage.until((status) => status.phase === 'done');
  const { run: own } = botRecord('regular', 5);
  await expect(
    page.getByText(new RegExp(`${number(own.score - run.score)} ahead of .Rival`))
  ).toBeVisible();
  await button(page, 'Coach').click();
  await page.getByRole('button', { name: /new achievement/ }).click();
  await expect(page.getByRole('list', { name: 'Just earned' })).toContainText('Ghost hunter');
});

test('progress takes in earlier runs, outlasts an event, and moves by code and by backup @long', async ({
  page,
  browser,
  site,
  faults
}) => {
  await page.goto('board/');
  await page.evaluate(() =>
    localStorage.setItem('thrifty.device.1', JSON.stringify('d'.repeat(24)))
  );
  const records = [1, 2].map((seed) => botRecord('regular', seed, { id: `run${seed}` }));
  await leaveInOutbox(page, records);
  await page.goto('progress/');
  await expect(figure(page, 'Games')).toHaveText('2');
  await expect(page.getByRole('radio', { name: /Champion/ })).toBeDisabled();
  await page.getByRole('radio', { name: 'Rookie' }).check();
  await expectAccessible(page);
  const code = await field(page, 'Your progress code').inputValue();
  await join(page, eventWith());
  await openTab(page, 'During the day');
  const backup = await exported(page, 'Export backup');

  const expectProgress = async (window) => {
    await expect(figure(window, 'Games')).toHaveText('2');
    await expect(window.getByText('Your best in Classic').locator('..')).toContainText(
      number(Math.max(...records.map(({ run }) => run.score)))
    );
    await expect(window.getByRole('radio', { name: 'Rookie' })).toBeChecked();
  };
  const otherDevice = async (path) => {
    const context = await browser.newContext({ baseURL: site.url, serviceWorkers: 'block' });
    watchForFaults(context, faults);
    const window = await context.newPage();
    await window.goto(path);
    return window;
  };
  const installed = await otherDevice('./');
  await fromMenu(installed, 'Open a link');
  for (const [text, answer] of [
    [code.slice(0, -30), /cut short/],
    [code, /added: 2 games/],
    [code, /added: 0 games/]
  ]) {
    await field(installed, 'Link or code').fill(text);
    await button(installed, 'Open').click();
    await expect(installed.getByText(answer)).toBeVisible();
  }
  await installed.goto('progress/');
  await expectProgress(installed);
  await button(installed, 'Race your best').click();
  await expectScreen(installed, 'play');
  await installed.context().close();

  const restored = await otherDevice('admin/');
  await importBackup(restored, backup);
  await expect(restored.getByText('Progress added: 2 games')).toBeVisible();
  await restored.goto('progress/');
  await expectProgress(restored);
  await restored.context().close();
});
