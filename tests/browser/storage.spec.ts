import { execFileSync } from 'node:child_process';
import {
  button,
  expect,
  expectScreen,
  playGame,
  readTable,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

/** Breaks storage in one of three ways for as long as the cookie "broken" is set. */
function breakStorage(how) {
  const failWith = (owner, method, name) => {
    const real = owner[method];
    owner[method] = function (...args) {
      if (document.cookie.includes('broken')) throw new DOMException('Broken by the test.', name);
      return real.apply(this, args);
    };
  };
  if (how === 'full') {
    failWith(IDBObjectStore.prototype, 'put', 'QuotaExceededError');
    failWith(Storage.prototype, 'setItem', 'QuotaExceededError');
  } else if (how === 'refused') {
    failWith(IDBFactory.prototype, 'open', 'SecurityError');
    const storage = Object.getOwnPropertyDescriptor(window, 'localStorage');
    failWith(storage, 'get', 'SecurityError');
    Object.defineProperty(window, 'localStorage', storage);
  } else {
    failWith(IDBDatabase.prototype, 'transaction', 'UnknownError');
  }
}

async function playWithBroken(how, page, site) {
  await page.context().addCookies([{ name: 'broken', value: '1', url: site.url }]);
  await page.addInitScript(breakStorage, how);
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
}

const warning = (page) => page.getByRole('alert').filter({ hasText: 'will be saved' });

for (const [how, cause] of [
  ['full', 'storage is full'],
  ['refused', 'refuses to store'],
  ['dropped', 'stopped answering']
]) {
  test(`with storage ${how}, the game plays on, says so, and saves later @long`, async ({
    page,
    context,
    site
  }) => {
    await playWithBroken(how, page, site);
    await expect(warning(page)).toContainText(cause);
    await expect(page.getByText('Score saved')).toBeHidden();
    await saveName(page, 'Sam');
    await expect(scoreRows(page)).toHaveText([/Sam/]);

    const download = page.waitForEvent('download');
    await button(page, 'Export').click();
    const verified = JSON.parse(
      execFileSync('node', ['dist/cli.js', 'verify', await (await download).path()])
    );

    await context.clearCookies();
    await expect(warning(page)).toBeHidden();
    expect(await readTable(page, 'runs')).toMatchObject([{ name: 'Sam', score: verified.score }]);
    expect(
      await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('outbox')))
    ).toEqual([]);
  });
}

test('a run that the database never took is stored on the next start @long', async ({
  page,
  context,
  site
}) => {
  await playWithBroken('dropped', page, site);
  await saveName(page, 'Sam');
  await page.close();
  await context.clearCookies();
  const next = await context.newPage();
  await next.goto('board/?speed=1');
  await expect(scoreRows(next)).toHaveText([/Sam/]);
  await expect.poll(() => readTable(next, 'runs')).toMatchObject([{ name: 'Sam' }]);
});

test('closing the app on the last round’s card loses nothing @long', async ({ page, context }) => {
  await tapStageMessages(page);
  await page.goto('./?seed=1');
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.until((status) => status.round === 5 && status.phase === 'card');
  await expectScreen(page, 'round');
  await page.close();
  const next = await context.newPage();
  await next.goto('board/?speed=1');
  await expect(scoreRows(next)).toHaveText([/Guest/]);
});

test('a run is kept even when the rest of the app never arrives @long', async ({ page }) => {
  const html = await (await page.request.get('./')).text();
  await page.route('**/chunks/*', (route) =>
    html.includes(route.request().url().split('/').pop()) ? route.continue() : route.abort()
  );
  await page.goto('./?seed=1&speed=50');
  await playGame(page);
  await expect(page.getByRole('alert')).toContainText('Your run is kept');
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(page.getByText('Today’s best').locator('..')).toContainText('Guest');
});
