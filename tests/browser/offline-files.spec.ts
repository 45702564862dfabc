import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { button, expect, expectScreen, test } from '../support/app';
import { spawnHub } from '../support/hub';
import { precached } from '../support/precache';
import { SIGN_IN_PAGE } from '../support/site';

test.use({ serviceWorkers: 'allow' });

const NOT_STORED = 'Not stored for offline play';
const see = (page, text) => expect(page.getByText(text)).toBeVisible();
const comeOnline = (page) => page.evaluate(() => dispatchEvent(new Event('online')));

function copyOfBuild(folder) {
  cpSync('build', folder, { recursive: true });
  return folder;
}

const storedAddresses = (page) =>
  page.evaluate(async () => {
    const addresses = [];
    for (const name of await caches.keys())
      addresses.push(...(await (await caches.open(name)).keys()).map(({ url }) => url));
    return addresses.sort();
  });

/** Replaces the stored files whose address has `part` with `text`, or deletes them without it. */
const damage = (page, part, text?) =>
  page.evaluate(
    async ([part, text]) => {
      const cache = await caches.open((await caches.keys())[0]);
      for (const key of (await cache.keys()).filter(({ url }) => url.includes(part)))
        await (text ? cache.put(key, new Response(text)) : cache.delete(key));
    },
    [part, text]
  );

async function expectBoardOffline(page, site, path = '') {
  site.stop();
  await page.goto(`${site.url}${path}board/`);
  await see(page, 'No scores yet');
}

for (const [what, addresses] of Object.entries({
  'a page': /board\/index\.html/,
  'a script': /nodes\/4\./,
  'the service worker': /\/sw\.js/
})) {
  test(`a Wi-Fi sign-in page in place of ${what} is not stored @long`, async ({ page, site }) => {
    site.askToSignIn(addresses);
    await page.goto('./');
    await see(page, NOT_STORED);

    site.askToSignIn(null);
    await comeOnline(page);
    await see(page, 'Ready offline');
    await expectBoardOffline(page, site);
  });
}

test('the download waits while a game runs, and goes on in a pause @long', async ({
  page,
  context
}) => {
  let beginGame;
  const gameBegun = new Promise((resolve) => (beginGame = resolve));
  let asked = 0;
  await context.route('**/*', async (route) => {
    if (route.request().serviceWorker() && !route.request().url().endsWith('sw.js')) {
      asked++;
      await gameBegun;
    }
    await route.continue();
  });
  await page.goto('./');
  await expect.poll(() => asked).toBe(3);
  await button(page, 'Play').click();
  await expect(page.getByRole('timer')).toBeVisible();
  beginGame();

  // Each of the three downloads has finished its file, and waits to ask for the next.
  const waiting = () => page.evaluate(async () => (await navigator.locks.query()).pending.length);
  await expect.poll(waiting).toBe(3);
  expect(asked).toBe(3);

  await button(page, 'Pause').click();
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  expect(await storedAddresses(page)).toHaveLength(precached().length);
});

test('a page that its host has edited is stored as it was served @long', async ({
  page,
  site
}, info) => {
  const folder = copyOfBuild(info.outputPath('edited'));
  const html = readFileSync(`${folder}/board/index.html`, 'utf8');
  writeFileSync(`${folder}/board/index.html`, html.replace('</body>', '<p>Free hosting</p>$&'));
  site.swapTo(folder);
  await page.goto('./');
  await see(page, 'Ready offline');
  await expectBoardOffline(page, site);
  await expect(page.getByText('Free hosting')).toBeAttached();
});

test('the app that a hub serves opens offline, and still knows its hub @long', async ({
  page
}, info) => {
  const hub = await spawnHub({ data: info.outputPath('hub') });
  try {
    await page.goto(hub.url);
    await see(page, 'Ready offline');
  } finally {
    await hub.stop();
  }
  await page.reload();
  await see(page, 'Ready offline');
  await expect(page.locator('meta[name="thrifty-hub"]')).toHaveAttribute('content', 'here');
});

test('lost and damaged files are noticed, and fetched again when online @long', async ({
  page,
  site
}) => {
  await page.goto('./');
  await see(page, 'Ready offline');
  const complete = await storedAddresses(page);
  await damage(page, 'board/index.html');
  await damage(page, 'nodes/4.', SIGN_IN_PAGE);
  site.askToSignIn(/./);
  await page.reload();
  await see(page, NOT_STORED);
  await page.goto('admin/#before');
  const row = page.getByRole('listitem').filter({ hasText: 'Ready offline' });
  await expect(row).toContainText(NOT_STORED);
  await expect(row.getByRole('img', { name: 'To do' })).toBeVisible();

  site.askToSignIn(null);
  await comeOnline(page);
  await expect(row.getByRole('img', { name: 'Done' })).toBeVisible();
  expect(await storedAddresses(page)).toEqual(complete);
  await expectBoardOffline(page, site);
});

for (const order of [
  ['b/', ''],
  ['', 'b/']
]) {
  test(`a copy at /${order[1]} leaves one at /${order[0]} alone @long`, async ({
    page,
    site
  }, info) => {
    const folder = copyOfBuild(info.outputPath('host'));
    copyOfBuild(`${folder}/b`);
    site.swapTo(folder);
    await page.goto(site.url + order[0]);
    await see(page, 'Ready offline');
    const first = await storedAddresses(page);
    await page.goto(site.url + order[1]);
    await see(page, 'Ready offline');
    const both = await storedAddresses(page);
    expect(both).toEqual(expect.arrayContaining(first));
    expect(both).toHaveLength(2 * first.length);

    for (const path of order) {
      await expectBoardOffline(page, site, path);
      await button(page, 'Home').click();
      await see(page, 'Ready offline');
      await expect(page).toHaveURL(site.url + path);
    }
    await page.goto(`${site.url}b`);
    await expect(page).toHaveURL(`${site.url}b/`);
  });
}

/** Stands in for the first release's worker: it has Workbox's cache name, and checks nothing. */
const UNCHECKED_WORKER = `
  const name = 'workbox-precache-v2-' + registration.scope;
  oninstall = (event) => event.waitUntil(caches.open(name).then((cache) => cache.add('index.html')));
  onfetch = (event) => {
    if (event.request.url === registration.scope) event.respondWith(caches.match('index.html'));
  };`;

test('a sign-in page that the first release stored as the app is replaced @long', async ({
  page,
  site
}, info) => {
  const folder = copyOfBuild(info.outputPath('first'));
  writeFileSync(`${folder}/sw.js`, UNCHECKED_WORKER);
  site.swapTo(folder);
  site.askToSignIn(/index\.html/);
  await page.goto('./');
  const otherCopy = `workbox-precache-v2-${site.url}b/`;
  await page.evaluate(async (name) => {
    await caches.open(name);
    await navigator.serviceWorker.ready;
  }, otherCopy);
  await page.reload();
  await see(page, 'Sign in to the Wi-Fi');

  site.askToSignIn(null);
  site.swapTo('build');
  // A browser looks for a new worker by itself a few seconds after a page has opened.
  await page.evaluate(async () => {
    const replaced = new Promise((done) => (navigator.serviceWorker.oncontrollerchange = done));
    await (await navigator.serviceWorker.ready).update();
    await replaced;
  });
  await page.reload();
  await expectScreen(page, 'title');
  await see(page, 'Ready offline');
  expect(await page.evaluate(() => caches.keys())).toEqual([
    otherCopy,
    `thrifty-files ${site.url}`
  ]);
});
