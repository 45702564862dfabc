// Fills a device and a hub through release 0.1.0's own screens, and updates both where they stand.
import { readFileSync, rmSync } from 'node:fs';
import pack from '../stored/event-v1.json' with { type: 'json' };
import {
  enter,
  enterPin,
  exported,
  field,
  join,
  openTab,
  playAtOnce,
  setPin,
  toggle,
  unlock,
  upload
} from '../support/admin';
import { button, expect, expectScreen, readSaved, saveName, scoreRows, test } from '../support/app';
import { prizeWith } from '../support/events';
import { newFolder, spawnHub, TOKEN } from '../support/hub';
import { FAR_HOUR } from '../support/noon';
import { savings } from '../support/quest';
import { botRecord, oldBackup } from '../support/records';
import { hasRelease, released } from '../support/released';
import { playRecklessly, storedMatch } from '../support/riskbag';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const CONTACT = 'sam@example.org';
const VISITORS = 40;
const settings = { dayStartsAt: FAR_HOUR, idleSeconds: 300, prize: prizeWith() };
const event = { ...pack.event, result: null, settings: { ...pack.event.settings, ...settings } };

const oldTab = (page, name) => button(page.getByRole('navigation'), name).click();
const figure = (page, name) =>
  page.getByText(name, { exact: true }).locator('..').getByRole('definition');
const boardsOf = (hub) =>
  Promise.all(
    ['', `?event=${event.id}`].map(
      async (query) => (await hub.call('GET', `api/board${query}`)).rows
    )
  );

/** Returns the Risk Bag match that is left in play. */
async function playAtHome(page, url) {
  await page.goto(url);
  await expect(page.getByText('Ready offline')).toBeVisible({ timeout: 60_000 });
  await playAtOnce(page);
  await saveName(page, 'Zoë');
  await button(page, 'Home').click();
  await button(page, 'Daily').click();
  const stage = await takeOverFrames(page);
  await page.getByRole('dialog').getByRole('button', { name: /^Play/ }).click();
  await stage.until((status) => status.phase === 'done');
  await expect(page.getByText('1-day streak').first()).toBeVisible();
  await page.goto(`${url}progress/`);
  await expect(figure(page, 'Games')).toHaveText('2');

  await page.goto(`${url}quest/`);
  await button(page, 'Next').click();
  await page.getByRole('radio', { name: 'My savings' }).check();
  await upload(page, 'Restore a backup', readFileSync('tests/stored/savings-v1.json', 'utf8'));
  await button(page, 'Restore').click();
  await expect(savings(page)).toContainText('€1,231.89');

  await page.goto(`${url}riskbag/?speed=50`);
  await button(page, 'Start').click();
  await playRecklessly(page);
  await button(page, 'Rematch').click();
  await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
  await page.goto(`${url}board/`);
  return page.evaluate(() => JSON.parse(localStorage['thrifty.riskbag.match.1']).match);
}

async function runBooth(page, hub) {
  await join(page, event, `${hub.url}admin/`);
  await enter(page, 'This device’s name', 'Front desk');
  const { rate, reward, points } = event.settings.brand.sponsor;
  const sponsor = { rate, reward, points };
  const crowd = Array.from({ length: VISITORS }, (_, at) =>
    botRecord(
      'novice',
      at,
      { eventId: event.id, venue: 'booth', name: `Visitor ${at}` },
      { sponsor }
    )
  );
  await oldTab(page, 'Backup');
  await upload(page, 'Import backup', oldBackup({ event }, crowd));
  await expect(page.getByText(`${VISITORS} new`)).toBeVisible();
  await oldTab(page, 'Hub');
  const { code } = await hub.call('POST', 'api/pairings', undefined, TOKEN);
  await field(page, 'Pairing code').fill(code);
  await button(page, 'Pair').click();
  await expect(page.getByText('This device is paired')).toBeVisible();
  await oldTab(page, 'Set-up');
  await setPin(page);
  await button(page, 'Start booth mode').click();
  await expectScreen(page, 'title');
  await playAtOnce(page);
  await page.getByRole('combobox').selectOption('25–34');
  await page.getByRole('switch').check();
  await field(page, 'Email (optional)').fill(CONTACT);
  await saveName(page, 'Sam');
  await button(page, 'Done').click();
}

const namesAtEvent = async (hub) => (await boardsOf(hub))[1].map(({ name }) => name);

test.use({ serviceWorkers: 'allow' });

test('a device and a hub that 0.1.0 filled keep everything through an update', async ({ page }) => {
  test.skip(!hasRelease(), 'This clone lacks the history from which 0.1.0 is built.');
  test.setTimeout(900_000);
  const data = newFolder();
  let hub = await spawnHub({ data, cli: released().cli });
  const { url, port } = hub;
  try {
    await tapStageMessages(page, 'expert');
    const match = await playAtHome(page, url);
    await runBooth(page, hub);
    const { replay } = botRecord('regular', 99);
    await hub.call('POST', 'api/runs', { id: 'from-home', name: 'Pat', replay });
    await expect.poll(() => namesAtEvent(hub), { timeout: 60_000 }).toContain('Sam');
    const boards = await boardsOf(hub);
    const { devices } = await hub.call('GET', 'api/devices', undefined, TOKEN);
    const [runs, replays] = [await readSaved(page, 'runs'), await readSaved(page, 'replays')];
    expect([boards[0].length > 0, devices.length, runs.length]).toEqual([true, 1, VISITORS + 3]);

    await test.step('the hub starts on its old database', async () => {
      await hub.stop('SIGTERM');
      hub = await spawnHub({ data, port });
      expect(await boardsOf(hub)).toMatchObject(boards);
      const { ref } = boards[0].find(({ name }) => name === 'Pat');
      expect(await hub.call('GET', `api/replays/${ref}`)).toMatchObject({ replay });
      expect((await hub.call('GET', 'api/devices', undefined, TOKEN)).devices).toMatchObject([
        { id: devices[0].id, name: devices[0].name }
      ]);
    });

    await test.step('the old service worker hands over to the new one', async () => {
      await page.reload();
      await unlock(page);
      await oldTab(page, 'Set-up');
      await button(page, 'Update now').click({ timeout: 90_000 });
      await expect(button(page, 'Unlock')).toBeVisible({ timeout: 60_000 });
      await enterPin(page);
      await openTab(page, 'Before the day');
      await expect(page.getByText('Every file is stored')).toBeVisible({ timeout: 60_000 });
    });

    await test.step('the booth is still paired, and adds to the hub’s board', async () => {
      await page.getByRole('link', { name: 'Lock and go back' }).click();
      await expect(page).toHaveTitle('Gear Up');
      await expect(page.getByText('Play for The Cup!')).toBeVisible();
      await playAtOnce(page);
      await saveName(page, 'Kim');
      await expect(scoreRows(page)).toHaveCount(VISITORS + 2);
      await expect
        .poll(() => namesAtEvent(hub), { timeout: 60_000 })
        .toEqual(expect.arrayContaining(['Kim', ...boards[1].map(({ name }) => name)]));
    });

    await test.step('with the hub off, the device has all that it had', async () => {
      await hub.stop();
      const isOld = ({ id }) => runs.some((run) => run.id === id);
      expect((await readSaved(page, 'runs')).filter(isOld)).toMatchObject(runs);
      expect((await readSaved(page, 'replays')).filter(isOld)).toEqual(replays);

      await page.goto(`${url}admin/`);
      await enterPin(page);
      await openTab(page, 'During the day');
      const backup = JSON.parse(await exported(page, 'Export backup'));
      expect(backup.event.settings).toMatchObject(event.settings);
      expect(backup.event.pictures.byName).toEqual(event.pictures.byName);
      await openTab(page, 'Backup and spreadsheet');
      await toggle(page, 'Organiser’s export').check();
      expect(await exported(page, 'Export CSV')).toMatch(/Sam.*Front desk.*sam@example\.org/);
      await openTab(page, 'Before the day');
      await button(page, 'End booth mode').click();

      await page.goto(`${url}progress/`);
      await expect(figure(page, 'Games')).toHaveText('2');
      await page.goto(url);
      await button(page, 'Daily').click();
      await expect(page.getByRole('dialog')).toContainText('1-day streak');
      await page.goto(`${url}quest/`);
      await expect(savings(page)).toContainText('€1,231.89');
      await page.goto(`${url}riskbag/`);
      await expect(page.getByRole('heading', { name: 'Your turn' })).toBeVisible();
      expect(await storedMatch(page)).toEqual(match);
    });
  } finally {
    await hub.stop();
    rmSync(data, { recursive: true });
  }
});
