import { readFile } from 'node:fs/promises';
import { practiceLink } from '$lib/event/practice-link';
import { THEMES } from '$lib/event/themes';
import { linkFragment } from '$lib/thrifty/rules/replay/link';
import { field, join, playAtOnce, startBooth } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  fromMoreGames,
  leaveInOutbox,
  readSaved,
  scoreRows,
  test
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { botRecord } from '../support/records';
import { expectReadable, expectToFit } from '../support/screens';
import { takeOverFrames, tapStageMessages } from '../support/stepper';
import { unfinishedGames } from '../support/unfinished';

const SIZES = [
  [360, 640],
  [640, 360],
  [390, 844],
  [844, 390],
  [600, 600],
  [820, 1180],
  [1024, 600],
  [1024, 768],
  [1180, 820],
  [1920, 1080],
  [2160, 3840],
  [3840, 2160]
];
const SMALLEST = [
  [320, 568],
  [568, 320]
];
const EVERYTHING = ['thrifty', 'classic', 'showdown', 'arcade', 'riskbag', 'quest', 'assist'];
const LOGO = `data:image/png;base64,${await readFile('static/icons/icon-192.png', 'base64')}`;

test.use({ reducedMotion: 'reduce' });

/** An event with all that takes up room on the title and at game over. */
function fullEvent() {
  const event = eventWith(
    {
      name: 'Northern Winter Games Fair 2027',
      offers: EVERYTHING,
      prize: prizeWith({ name: 'a mechanical keyboard' }),
      contact: { label: 'Email', consent: 'The organiser may keep this to tell me if I win.' },
      asksAgeGroup: true,
      allowsReplays: true,
      allowsRetries: true
    },
    {
      tagline: 'Spend less than your rival, and win more at stand 42 today',
      callToAction: { words: 'Join our newsletter', link: 'https://example.org/news' }
    }
  );
  return { ...event, pictures: { revision: 1, byName: { logo: LOGO } } };
}

async function expectToFitAt(page, sizes, screen) {
  for (const [width, height] of sizes) {
    await page.setViewportSize({ width, height });
    await expectToFit(page, `${screen} at ${width}×${height}`);
  }
}

async function expectControls(page, names) {
  const controls = page
    .locator('main')
    .locator('button, a, input, select')
    .filter({ visible: true });
  const namesOf = (all) => all.map((one) => (one.ariaLabel ?? one.textContent).trim());
  await expect.poll(() => controls.evaluateAll(namesOf)).toEqual(names);
}

test('the title has seven controls, also when it can be installed or resumed @long', async ({
  page
}) => {
  const SEVEN = ['Play', 'Showdown', 'Daily', 'Leaderboard', 'More games', 'Menu', 'Language'];
  await tapStageMessages(page);
  await page.goto('./');
  await expect(page.getByText('No score yet today')).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('beforeinstallprompt')));
  await expectControls(page, SEVEN);
  await expectToFitAt(page, [...SMALLEST, ...SIZES], 'title');

  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog').locator('nav .button')).toHaveText([
    'Guide',
    'Settings',
    'Language',
    'Progress',
    'Open a link',
    'Install',
    'Backup and booth set-up'
  ]);
  await expectAccessible(page);
  await button(page, 'Guide').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();

  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.until((status) => status.round === 2);
  await expect.poll(() => unfinishedGames(page)).toHaveLength(1);
  await page.reload();
  await expectControls(page, ['Play', 'Showdown', 'Resume', ...SEVEN.slice(2, -1)]);
  await expectToFitAt(page, SMALLEST, 'title with Resume');
  await button(page, 'Menu').click();
  await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
});

test('More games shows every other game, and its cards start them @long', async ({ page }) => {
  await page.goto('./');
  await button(page, 'More games').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(10);
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await fromMoreGames(page, 'Showdown for two');
  await button(page, 'Share this screen').click();
  await expect(page.locator('[data-screen]')).toHaveAttribute('data-screen', /play|round/);
});

test('a booth with only Showdown has no other game on its title, and speaks of Showdown @long', async ({
  page
}) => {
  const prize = prizeWith({ game: 'showdown' });
  await join(page, eventWith({ frontGame: 'showdown', offers: ['classic'], prize }));
  await startBooth(page);
  await expectControls(page, ['Play', 'Hand in a run', 'Leaderboard', 'Menu', 'Language']);
  await expect(page.getByText('Better gear wins the round.')).toBeVisible();
  await expect(page.getByText('Play for The Cup!')).toBeVisible();
});

test('a full event’s title and game over fit every screen @long', async ({ page }) => {
  await tapStageMessages(page, 'regular');
  await join(page, fullEvent());
  await startBooth(page);
  await expect(page.getByRole('img', { name: 'Practice QR code' })).toBeVisible();
  await expect(page.locator('header img')).toBeVisible();
  await expectControls(page, [
    'Play',
    'Showdown',
    'Hand in a run',
    'Leaderboard',
    'More games',
    'Menu',
    'Language'
  ]);
  await expect(button(page, 'Showdown')).toHaveAccessibleDescription('Just for fun');
  await expectToFitAt(page, [...SMALLEST, ...SIZES], 'event title');

  await page.setViewportSize({ width: 360, height: 640 });
  await playAtOnce(page);
  await expect(button(page, 'Save')).toBeEnabled();
  for (const part of [
    button(page, 'Leave a contact (optional)'),
    page.getByText('Your claim code')
  ])
    await expect(part).toBeVisible();
  await expectToFitAt(page, SIZES, 'event game over');
  await page.setViewportSize({ width: 360, height: 640 });
  await button(page, 'Share').click();
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();
  await expect(page.getByRole('dialog').getByRole('button', { name: /picture|link/ })).toHaveCount(
    0
  );
});

test('game over has one goal, the coach one lesson, and Share a picture and a link @long', async ({
  page
}) => {
  await tapStageMessages(page, 'regular');
  await page.goto('./?seed=12');
  const { run, replay } = botRecord('regular', 12);
  await leaveInOutbox(page, [
    botRecord('still', 1, { name: 'Ann', origin: 'test', score: run.score + 39 })
  ]);
  await page.reload();
  await playAtOnce(page);
  await expect(page.getByRole('region', { name: 'Next goal' })).toContainText(
    /^\s*40 more points to beat .Ann., #1 on the test board/
  );
  await expectControls(page, ['Name', 'Save', 'Privacy', 'Coach', 'Go again', 'Share', 'Home']);
  await expect(button(page, 'Save')).toBeEnabled();
  await expectToFitAt(page, [...SMALLEST, ...SIZES], 'game over');

  await page.setViewportSize({ width: 360, height: 640 });
  await field(page, 'Name').fill('Sam');
  await button(page, 'Coach').click();
  const rounds = page.getByRole('region', { name: /against par/ });
  await expect(rounds).toHaveCount(1);
  await expect(rounds).toContainText(/That cost [\d,]+ points/);
  await button(page, 'The whole game against par').click();
  await expect(rounds).toHaveCount(5);
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(field(page, 'Name')).toHaveValue('Sam');

  await button(page, 'Share').click();
  await expect(page.getByRole('img', { name: 'Your result' })).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await button(page, 'Save picture').click();
  const png = await readFile(await (await download).path());
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16)]).toEqual(['PNG', 1080]);
  expect(await field(page, 'Challenge link').inputValue()).toContain(linkFragment(replay, 'Sam'));
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 320, height: 568 } });

  test('a visitor from an event sends the picture with its link, and can hand in @long', async ({
    page,
    site
  }) => {
    await page.addInitScript(() => {
      navigator.canShare = () => true;
      navigator.share = async ({ files, text }) => void (window.sent = [files[0].type, text]);
    });
    await tapStageMessages(page, 'regular');
    await page.goto(practiceLink(site.url, THEMES.cloud));
    await playAtOnce(page);
    await button(page, 'Share').tap();
    await button(page, 'Send picture and link').tap();
    const [{ replay }] = await readSaved(page, 'replays');
    expect(await page.evaluate(() => window.sent)).toEqual([
      'image/png',
      expect.stringContaining(`watch/#${linkFragment(replay, '')}`)
    ]);
    await page.getByRole('radio', { name: 'Hand in' }).check();
    await expect(field(page, 'Hand-in code')).toBeVisible();
  });

  test('no text is under 12 px @long', async ({ page }) => {
    const checkDialog = async (name) => {
      await expect(button(page, 'Close')).toBeVisible();
      await expectReadable(page, name);
      await page.keyboard.press('Escape');
    };
    await tapStageMessages(page, 'expert');
    await page.goto('./?seed=1');
    for (const name of ['Guide', 'Settings', 'Open a link']) {
      await fromMenu(page, name);
      await checkDialog(name);
    }
    for (const name of ['Menu', 'More games', 'Daily']) {
      await button(page, name).click();
      await checkDialog(name);
    }
    const stage = await takeOverFrames(page);
    await button(page, 'Play').click();
    await stage.until((status) => status.slots[2]);
    await expectReadable(page, 'play');
    await stage.until((status) => status.phase === 'card');
    await expectReadable(page, 'round card');
    await stage.until((status) => status.phase === 'done');
    await expectScreen(page, 'over');
    await button(page, 'Coach').click();
    for (const name of [/What fell/, /against par/, /Your rank/, /new achievement/])
      await page.getByRole('dialog').getByRole('button', { name }).click();
    await checkDialog('coach');
    await button(page, 'Share').click();
    await checkDialog('share');
    await button(page, 'Save').click();
    await expect(scoreRows(page)).toHaveCount(1);
    await expectReadable(page, 'board');
    await scoreRows(page)
      .getByRole('button', { name: /^Watch/ })
      .click();
    await expect(button(page, 'Beat this')).toBeVisible();
    await expectReadable(page, 'watch');
    await page.goto('progress/?seed=1');
    await expect(page.getByText('Your best in Classic')).toBeVisible();
    await expectReadable(page, 'progress');
  });
});
