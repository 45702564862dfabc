import {
  backupOfRuns,
  field,
  importBackup,
  join,
  listed,
  openTab,
  playAtOnce
} from '../support/admin';
import { button, expect, readTable, saveName, scoreRows, test } from '../support/app';
import { eventWith } from '../support/events';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

// The device is on another continent than the event, whose zone is the one that counts.
test.use({ timezoneId: 'America/Los_Angeles', viewport: { width: 960, height: 540 } });

const event = eventWith({ dayStartsAt: 0 });
const backupOf = (...runs) =>
  backupOfRuns(
    event,
    runs.map(([name, time], seed) =>
      botRecord('still', seed + 1, { name, eventId: event.id, endedAt: Date.parse(time) })
    )
  );

const BOTH_DAYS = /^(?=.*Saturday)(?=.*Sunday)/s;

test('the display rolls over at the event’s midnight, on the 25-hour day that the clocks go back @long', async ({
  page
}) => {
  await page.clock.install({ time: '2030-10-27T22:55+01:00' });
  await join(page, event);
  await importBackup(
    page,
    backupOf(['Saturday', '2030-10-26T23:59+02:00'], ['Sunday', '2030-10-27T00:01+02:00'])
  );
  await expect(page.getByText('2 new')).toBeVisible();
  await page.goto('display/');
  const board = (name) => page.getByRole('region', { name, exact: true });
  /** The boards take turns with replays, so a board is read in the moment that it is found. */
  async function turnTo(name) {
    let text;
    await expect(async () => {
      if (!(await board(name).isVisible())) await page.clock.fastForward(12_000);
      text = await board(name).textContent({ timeout: 200 });
    }).toPass({ intervals: [0] });
    return text;
  }
  await expect(scoreRows(page)).toHaveText([/Sunday/]);
  expect(await turnTo('This week')).toMatch(BOTH_DAYS);

  await page.clock.fastForward('35:00');
  expect(await turnTo('Today')).toContain('Sunday');
  await page.clock.fastForward('31:00');
  await expect.poll(() => turnTo('Today')).toContain('First place is open');
  expect(await turnTo('All time')).toMatch(BOTH_DAYS);
});

test('a device whose date is a year wrong is warned, and its runs are flagged and kept @long', async ({
  page
}) => {
  const nextYear = new Date(Date.now() + 365 * 86_400_000);
  await page.clock.install({ time: nextYear });
  await tapStageMessages(page);
  await join(page, event);
  await expect(listed(page, 'Checklist').filter({ hasText: 'Date and time zone' })).toContainText(
    '365 days after the event was created'
  );
  await page.getByRole('link', { name: /^Back to / }).click();
  await playAtOnce(page);
  await saveName(page, 'Sam');

  await page.clock.setSystemTime(Date.now());
  await page.goto('admin/');
  await openTab(page, 'Runs');
  await field(page, 'Show').selectOption('With a wrong date');
  await expect(listed(page, 'Runs')).toHaveText([/Sam.*Dated in the future/s]);
  await page.goto('board/');
  await page.getByRole('radio', { name: 'All time' }).check();
  await expect(scoreRows(page)).toHaveText([/Sam/]);
});

test('the display shows a game in another window live, then celebrates its score @long', async ({
  page,
  context
}) => {
  await tapStageMessages(page);
  await join(page, eventWith());
  const display = await context.newPage();
  await display.goto('display/?seed=1');
  await expect(display.getByText('First place is open')).toBeVisible();
  await page.goto('./?seed=1');
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.until((status) => status.round === 2 && status.slots[1]);

  const squadOf = (window) =>
    window.getByRole('list', { name: 'Squad' }).textContent({ timeout: 500 });
  await expect(async () => {
    await stage.frames(1);
    expect(await squadOf(display)).toBe(await squadOf(page));
    await expect(display.getByText('Round 2/5')).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [120], timeout: 30_000 });
  await button(page, 'Pause').click();
  await expect(display.getByRole('timer')).toBeHidden();

  await button(page, 'Resume').click();
  await stage.until((status) => status.phase === 'done');
  await saveName(page, 'Sam');
  await expect(display.getByRole('status')).toContainText(/New best of the day!\s*1\s*Sam/);
  await expect(scoreRows(display)).toHaveText([/Sam/]);
});

test('two windows that write at once lose nothing @long', async ({ page, context }) => {
  await join(page, event);
  const windows = [await context.newPage(), await context.newPage()];
  const stages = [];
  for (const window of windows) {
    await tapStageMessages(window, 'still');
    await window.goto('./');
    stages.push(await takeOverFrames(window));
    await button(window, 'Play').click();
    await stages.at(-1).until((status) => status.round === 5);
  }
  const imported = Array.from({ length: 150 }, () => ['Sam', new Date().toISOString()]);
  await Promise.all([
    importBackup(page, backupOf(...imported)),
    ...stages.map((stage) => stage.until((status) => status.phase === 'done'))
  ]);
  await Promise.all(windows.map((window) => saveName(window, 'Sam')));
  await expect(page.getByText('150 new')).toBeVisible();

  await expect
    .poll(async () => (await readTable(page, 'runs')).filter(({ name }) => name === 'Sam').length)
    .toBe(152);
  for (const window of windows) {
    await window.getByRole('radio', { name: 'All time' }).check();
    await expect(scoreRows(window)).toHaveText([/Sam/]);
  }
});
