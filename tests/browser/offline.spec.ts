import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { writeFileList } from '../../config/file-list';
import stored from '../stored/replays-v1.json' with { type: 'json' };
import { join, playAtOnce, startBooth } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  playGame,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { startDevice } from '../support/device';
import { eventWith, prizeWith } from '../support/events';
import { FIRST_LOAD_BUDGET, measureFirstLoad } from '../support/first-load';
import { startSite } from '../support/site';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ serviceWorkers: 'allow' });

test('Play needs no more than its budget, and waits for nothing else', async ({ page }) => {
  expect((await measureFirstLoad(page)).total).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
});

for (const base of ['', '/games/thrifty']) {
  test(`every address opens offline under "${base}/" @long`, async ({ page }) => {
    const site = await startSite({ base });
    await page.goto(`${site.url}board`);
    await button(page, 'Home').click();
    await expect(page.getByText('Ready offline')).toBeVisible();
    site.stop();

    await page.goto(`${site.url}board?utm_source=poster`);
    await expect(page.getByText('No scores yet')).toBeVisible();
    await page.goto(`${site.url}watch#${stored[0].replay}`);
    await expect(page.getByRole('timer')).toBeVisible();
    await page.goto(`${site.url}no/such/page`);
    await expect(page).toHaveURL(site.url);
    await page.goto(`${site.url}?play`);
    await expectScreen(page, 'play');
    await page.goto(`${site.url}?speed=50&fbclid=x`);
    await playGame(page);
    await saveName(page, 'Sam');
    await scoreRows(page).getByRole('button').click();
    await expect(page.getByRole('button', { name: 'Watch again' })).toBeVisible();
  });
}

test('Settings opens the third-party licences, offline and under a sub-path @long', async ({
  page
}) => {
  const site = await startSite({ base: '/games/thrifty' });
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible();
  site.stop();
  await fromMenu(page, 'Settings');
  const opened = page.context().waitForEvent('page');
  await page.getByRole('link', { name: 'Third-party licences' }).click();
  await expect((await opened).locator('body')).toContainText('SIL OPEN FONT LICENSE');
});

/** A copy of the build in which every hashed file has a new address, as after a real change. */
function nextBuild(folder) {
  cpSync('build', folder, { recursive: true });
  renameSync(`${folder}/_app`, `${folder}/_next`);
  for (const path of readdirSync(folder, { recursive: true }).filter((name) =>
    /\.(html|js)$/.test(name)
  )) {
    let text = readFileSync(`${folder}/${path}`, 'utf8').replaceAll('_app/', '_next/');
    for (const [, tag, code] of text.matchAll(/<(script|style)>(.*?)<\/\1>/gs)) {
      const hash = createHash('sha256').update(code).digest('base64');
      text = text.replace(new RegExp(`(?<=${tag}-src 'self' 'sha256-)[^']+`), hash);
    }
    writeFileSync(`${folder}/${path}`, text);
  }
  writeFileList(folder);
  return folder;
}

const isNextBuild = (page) =>
  page.evaluate(() => document.querySelector('link[href*="_next/"]') !== null).catch(() => false);

/** No download starts while someone steers, so the new build arrives during a pause. */
async function swapInPause(page, site, info) {
  await button(page, 'Pause').click();
  site.swapTo(nextBuild(info.outputPath('next')));
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);
  await button(page, 'Resume').click();
}

async function startGameThenSwap(page, site, info) {
  await tapStageMessages(page);
  await page.goto('./?seed=3');
  await expect(page.getByText('Ready offline')).toBeVisible();
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.until((status) => status.round === 2);
  await swapInPause(page, site, info);
  return stage;
}

async function finishAndUpdate(page, stage) {
  await stage.until((status) => status.phase === 'done');
  await saveName(page, 'Sam');
  expect(await isNextBuild(page)).toBe(false);
  await button(page, 'Home').click();
  await expect.poll(() => isNextBuild(page), { timeout: 30_000 }).toBe(true);
  await expect(page.getByText('Today’s best').locator('..')).toContainText('Sam');
}

test('a new build that arrives mid-game waits for an idle title @long', async ({
  page,
  site
}, info) => {
  const stage = await startGameThenSwap(page, site, info);
  await page.waitForTimeout(5000);
  await expectScreen(page, 'play');
  await finishAndUpdate(page, stage);
});

test('an update taken in another window does not disturb the game in this one @long', async ({
  page,
  context,
  site
}, info) => {
  const stage = await startGameThenSwap(page, site, info);
  const other = await context.newPage();
  await other.goto('./');
  await expect.poll(() => isNextBuild(other), { timeout: 30_000 }).toBe(true);
  await other.close();
  await finishAndUpdate(page, stage);
});

test('an update that a restart applies in mid-event keeps the booth, its runs and the game @long', async ({
  site,
  faults
}, info) => {
  const start = async () => {
    const device = await startDevice(info.outputPath('profile'), faults);
    await tapStageMessages(device.page);
    return device;
  };
  const before = await start();
  await join(before.page, eventWith({ prize: prizeWith(), idleSeconds: 300 }), `${site.url}admin/`);
  await expect(before.page.getByText('Every file is stored')).toBeVisible();
  await startBooth(before.page);
  await playAtOnce(before.page);
  await saveName(before.page, 'Ann');
  await button(before.page, 'Done').click();
  const stage = await takeOverFrames(before.page);
  await button(before.page, 'Play').click();
  await stage.until((status) => status.round === 3);
  const { results } = await stage.status();
  await swapInPause(before.page, site, info);
  await before.context.close();

  const { context, page } = await start();
  await expect(async () => {
    await page.goto('about:blank');
    await page.goto(site.url);
    expect(await isNextBuild(page)).toBe(true);
  }).toPass();
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  const resumed = await takeOverFrames(page);
  await button(page, 'Resume').click();
  await resumed.until((status) => status.phase === 'done');
  expect((await resumed.status()).results.slice(0, 2)).toEqual(results);
  await expect(page.getByText('Add a name to go for the prize')).toBeVisible();
  await saveName(page, 'Sam');
  await expect(scoreRows(page)).toHaveCount(2);
  await context.close();
});

test('an organiser’s device keeps its version until Update now @long', async ({
  page,
  site
}, info) => {
  await join(page, eventWith());
  await expect(page.getByText('Every file is stored')).toBeVisible();
  site.swapTo(nextBuild(info.outputPath('next')));
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(button(page, 'Update now')).toBeVisible();

  await page.clock.install();
  await page.goto('./');
  await expect(page.getByText('Ready offline')).toBeVisible();
  await page.clock.runFor(10_000);
  await page.goto('admin/#before');
  expect(await isNextBuild(page)).toBe(false);

  await button(page, 'Update now').click();
  await expect.poll(() => isNextBuild(page)).toBe(true);
  const oldFiles = await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    return (await cache.keys()).filter(({ url }) => url.includes('/_app/')).length;
  });
  expect(oldFiles).toBe(0);
});

test('over plain HTTP it plays and saves, and says why it cannot be installed @long', async ({
  site,
  faults
}, info) => {
  const args = ['--host-resolver-rules=MAP plain.test 127.0.0.1', '--no-proxy-server'];
  const { context, page } = await startDevice(info.outputPath('profile'), faults, { args });
  await page.goto(`${site.url.replace('127.0.0.1', 'plain.test')}?speed=50`);
  await expect(page.getByText('Installing needs HTTPS')).toBeVisible();
  await playGame(page);
  await saveName(page, 'Sam');
  await page.reload();
  await expect(page.getByText('Today’s best').locator('..')).toContainText('Sam');
  await context.close();
});

test('Install opens the browser’s prompt', async ({ page }) => {
  await page.goto('./');
  await expect(button(page, 'Play')).toBeEnabled();
  await page.evaluate(() => {
    const prompt = async () => (self.wasPrompted = true);
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await fromMenu(page, 'Install');
  expect(await page.evaluate(() => self.wasPrompted)).toBe(true);
  await expect(button(page, 'Install')).toBeHidden();
});

test.describe('on an iPhone', () => {
  test.use({
    hasTouch: true,
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Safari/604.1'
  });

  test('Install shows the steps', async ({ page }) => {
    await page.goto('./');
    await fromMenu(page, 'Install');
    await expect(page.getByRole('dialog')).toContainText('Add to Home Screen');
  });
});
