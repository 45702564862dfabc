import { localTime } from '$lib/core/calendar';
import {
  field,
  join,
  listed,
  openTab,
  playAtOnce,
  startBooth,
  unlock,
  upload
} from '../support/admin';
import { button, expect, expectScreen, quitGame, readTable, saveName, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { switchTo } from '../support/languages';
import { backupFrom, leadDevice } from '../support/memory-device';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const HOUR = 3_600_000;
const inHours = (hours) => localTime(Date.now() + hours * HOUR, 'Europe/Berlin');

/** The page joins an event that another device leads. */
async function openTablet(page, prize) {
  await tapStageMessages(page);
  await page.goto('admin/');
  const laptop = await leadDevice(eventWith({ prize: prizeWith(prize) }));
  await upload(page, 'Open event pack', await backupFrom(laptop));
  await expect(page.getByRole('heading', { name: 'Winter Fair' })).toBeVisible();
}

async function openBooth(page, prize) {
  await tapStageMessages(page);
  await join(page, eventWith({ prize: prizeWith(prize) }));
  await startBooth(page);
}

async function giveName(page, name, { isKnown = false } = {}) {
  await button(page, 'Play').click();
  await field(page, 'Name').fill(name);
  await button(page, 'Start').click();
  if (isKnown) await button(page, 'Yes, that’s me').click();
}

test('with limited attempts the name comes first, and quitting or reloading uses one @long', async ({
  page
}) => {
  await openBooth(page, { attempts: 2 });
  await expect(page.getByText('You have 2 attempts')).toBeVisible();
  await button(page, 'Play').click();
  await button(page, 'Start').click();
  await expect(page.getByText('Type your name, or play just for fun')).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expectScreen(page, 'title');

  await giveName(page, "D'Arcy");
  await button(page, 'Pause').click();
  await quitGame(page);
  await giveName(page, 'd’arcy', { isKnown: true });
  await expect(page.getByRole('timer')).toBeVisible();
  await page.reload();
  await giveName(page, 'D’Arcy', { isKnown: true });
  await expect(page.getByRole('dialog')).toContainText('D’Arcy has used every attempt');

  await playAtOnce(page, () => button(page, 'Play anyway').click());
  await expect(page.getByText('it was not one of your attempts')).toBeVisible();
});

test('a game just for fun cannot be named into the prize, and an attempt keeps its name @long', async ({
  page
}) => {
  await openBooth(page, { attempts: 1 });
  await button(page, 'Play').click();
  await playAtOnce(page, () => button(page, 'Just for fun, no prize').click());
  await expect(page.getByText('It cannot win the prize')).toBeVisible();
  await saveName(page, 'Ann');
  await button(page, 'Done').click();

  await playAtOnce(page, () => giveName(page, 'Bo'));
  await expect(page.getByText('It counts for the prize')).toBeVisible();
  await expect(field(page, 'Name')).toHaveValue('Bo');
  await expect(field(page, 'Name')).not.toBeEditable();
  await button(page, 'Home').click();
  await unlock(page);
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveText([/Bo/]);
});

test('the title says why a run cannot win: booth mode is off, it is too early, or staff have finished @long', async ({
  page
}) => {
  await page.clock.install();
  await openTablet(page, { from: inHours(1), attempts: 1 });
  await page.getByRole('link', { name: /^Back to / }).click();
  await expect(page.getByText('Booth mode is off on this device, so runs here')).toBeVisible();
  await page.goto('admin/');
  await startBooth(page);
  await expect(page.getByText(/The Cup opens at .+, so this run cannot win it/)).toBeVisible();
  await page.clock.setSystemTime(Date.now() + 2 * HOUR);
  await expect(page.getByText('Play for The Cup!')).toBeVisible();

  await unlock(page);
  await button(page, 'Finish here').click();
  await button(page, 'Finish and hand over').click();
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Lock and go back' }).click();
  await expect(page.getByText('The Cup is over')).toBeVisible();
  await playAtOnce(page);
  await expect(page.getByText('It cannot win the prize, which is over')).toBeVisible();
});

test('a run that could be counted gets a claim code, which no later visitor sees @long', async ({
  page
}) => {
  const code = page.getByText('Your claim code');
  await openTablet(page, {});
  await page.getByRole('link', { name: /^Back to / }).click();
  for (const isBooth of [false, true]) {
    if (isBooth) await page.goto('admin/').then(() => startBooth(page));
    await playAtOnce(page);
    await expect(code).toBeVisible();
    await saveName(page, isBooth ? 'Bo' : 'Ann');
    await expect(code).toBeVisible();
    await page.goto('board/');
    await expect(listed(page, 'Scores')).toHaveCount(isBooth ? 2 : 1);
    await expect(code).toBeHidden();
  }
});

test('when the hours end, a game in progress is named before the device finishes @long', async ({
  page
}) => {
  const kinds = async () => (await readTable(page, 'entries')).map(({ entry }) => entry.kind);
  await page.clock.install();
  await openTablet(page, { until: inHours(1) });
  await startBooth(page);
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await page.clock.setSystemTime(Date.now() + 2 * HOUR);
  await page.clock.fastForward(11_000);
  await stage.until((status) => status.phase === 'done');
  await expect(page.getByText('Add a name to go for the prize')).toBeVisible();
  await page.clock.fastForward(11_000);
  await field(page, 'Name').fill('Ann');
  expect(await kinds()).not.toContain('finish');
  await button(page, 'Save').click();
  await button(page, 'Done').click();
  await expect(page.getByText('The Cup is over')).toBeVisible();

  await unlock(page);
  await expect(page.getByText('This device has finished The Cup')).toBeVisible();
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveText([/Ann/]);
});

test('on the smallest phone, the name before a game has room in German', async ({ page }) => {
  await openBooth(page, { attempts: 2 });
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, 'Play').click();
  await field(page, 'Name').fill('Maximiliane');
  await switchTo(page, 'de');
  await expect(button(page, 'Starten')).toBeInViewport();
  const hidden = await field(page, 'Name').evaluate((name) => name.scrollWidth - name.clientWidth);
  expect(hidden).toBe(0);
});
