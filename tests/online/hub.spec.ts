import { rmSync } from 'node:fs';
import {
  enter,
  field,
  join,
  listed,
  openTab,
  playAtOnce,
  startBooth,
  signIn
} from '../support/admin';
import { button, expect, saveName, scoreRows, test as base, watchForFaults } from '../support/app';
import { expectAccessible } from '../support/axe';
import { leaveContact } from '../support/contacts';
import { eventWith } from '../support/events';
import { newFolder, spawnHub, TOKEN } from '../support/hub';
import { playRecklessly } from '../support/riskbag';
import { tapStageMessages } from '../support/stepper';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  hub: async ({}, use) => {
    const data = newFolder();
    const hub = await spawnHub({ data });
    let running = hub;
    await use({
      ...hub,
      stop: () => running.stop(),
      restart: async () => (running = await spawnHub({ data, port: hub.port })),
      restartEmpty: async () =>
        (running = await spawnHub({ data: `${data}/empty`, port: hub.port }))
    });
    await running.stop();
    rmSync(data, { recursive: true });
  },
  device: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async () => {
      contexts.push(
        await browser.newContext({
          serviceWorkers: 'block',
          reducedMotion: 'reduce',
          viewport: { width: 360, height: 640 }
        })
      );
      watchForFaults(contexts.at(-1), faults);
      return contexts.at(-1).newPage();
    });
    for (const context of contexts) await context.close();
  }
});

test('a booth on a static host plays with the hub down, and its run then reaches another display', async ({
  page: booth,
  hub,
  device
}) => {
  const event = eventWith(
    { contact: { label: 'Email', consent: 'You may write to me.' } },
    { title: 'Fair Play' }
  );
  const laptop = await device();
  await join(laptop, event, `${hub.url}admin/`);
  await openTab(laptop, 'Hub');
  await field(laptop, 'Organiser token').fill(TOKEN);
  await button(laptop, 'Sign in').click();
  await button(laptop, 'New pairing code').click();
  const code = await laptop.getByText(/^[A-Z\d]{4}-[A-Z\d]{4}$/).innerText();
  await expectAccessible(laptop);

  const sent = [];
  booth.on(
    'request',
    (request) => request.url().includes('/api/') && sent.push(request.postData() ?? '')
  );
  await tapStageMessages(booth, 'regular');
  await join(booth, event);
  await openTab(booth, 'Hub');
  expect(sent).toEqual([]);
  await enter(booth, 'Hub address', hub.url.replace('http://', ''));
  await field(booth, 'Pairing code').fill(code);
  await button(booth, 'Pair').click();
  await expect(booth.getByText('This device is paired')).toBeVisible();
  await expect(listed(laptop, 'Paired devices')).toHaveText([/Revoke/]);
  await startBooth(booth);

  await laptop.getByRole('link', { name: 'Big display' }).click();
  await expect(laptop.getByText('First place is open')).toBeVisible();
  await hub.stop();
  await playAtOnce(booth);
  await leaveContact(booth, 'sam@example.org');
  await saveName(booth, 'Sam');
  const playedBy = Date.now();
  await hub.restart();
  await expect(scoreRows(laptop)).toHaveText([/Sam/], { timeout: 30_000 });
  const { rows } = await hub.call('GET', `api/board?event=${event.id}&venue=booth`);
  expect(rows[0].endedAt).toBeLessThan(playedBy);
  expect(sent.join()).not.toContain('sam@example.org');

  const phone = await device();
  await tapStageMessages(phone, 'still');
  await phone.goto(`${hub.url}?event=Fair&colours=0a74da-1a365d-071226-4fc3ff&id=${event.id}`);
  await expect(phone).toHaveTitle('Fair Play');
  await playAtOnce(phone);
  expect((await hub.call('GET', 'api/board')).rows).toHaveLength(1);
  await phone.getByRole('button', { name: /^Publish online/ }).click();
  await expect(phone.getByText(/Published online.*as a Guest’s/)).toBeVisible();
  await saveName(phone, 'Visitor');
  await field(phone, 'Where').selectOption('Event');
  await expect(scoreRows(phone)).toHaveText([/Sam/, /Visitor/]);

  await laptop.goto(`${hub.url}admin/`);
  await openTab(laptop, 'Hub');
  await listed(laptop, 'Runs on the hub')
    .filter({ hasText: 'Sam' })
    .getByRole('button', { name: 'Hide' })
    .click();
  await expect(scoreRows(phone)).toHaveText([/Visitor/]);
  await booth.goto('board/');
  await expect(booth.getByText('No scores yet')).toBeVisible();
  await hub.stop();
  await expect(phone.getByText(/cannot be reached: this board was last seen/)).toBeVisible();
  await expect(scoreRows(phone)).toHaveText([/Visitor/]);
});

test('a revoked booth stops saying that it is paired', async ({ page: booth, hub }) => {
  async function pair() {
    const { code } = await hub.call('POST', 'api/pairings', undefined, TOKEN);
    await field(booth, 'Pairing code').fill(code);
    await button(booth, 'Pair').click();
    await expect(booth.getByText('This device is paired')).toBeVisible();
  }
  await join(booth, eventWith(), `${hub.url}admin/`);
  await openTab(booth, 'Hub');
  await pair();
  const { devices } = await hub.call('GET', 'api/devices', undefined, TOKEN);
  await hub.call('DELETE', `api/devices/${devices[0].id}`, undefined, TOKEN);
  await expect(booth.getByText('The hub no longer accepts this device')).toBeVisible();
  await expect(booth.getByText('This device is paired')).toBeHidden();
  await pair();
});

test('a booth that finds the hub down before its own text has arrived syncs later', async ({
  page: booth,
  hub
}) => {
  const event = eventWith();
  await tapStageMessages(booth, 'still');
  await join(booth, event);
  await openTab(booth, 'Hub');
  await enter(booth, 'Hub address', hub.url);
  await signIn(booth, TOKEN);
  await booth.goto('about:blank');
  await hub.stop();

  const secondTry = new Promise((resolve) => {
    let tries = 0;
    booth.on(
      'requestfailed',
      (request) => /\/log$/.test(request.url()) && ++tries > 1 && resolve()
    );
  });
  await booth.route(/\/text\/.*(?<!first)\.json$/, (route) =>
    secondTry.then(() => route.continue())
  );
  await booth.goto('');
  await secondTry;
  await playAtOnce(booth);
  await saveName(booth, 'Sam');
  await hub.restart();
  const board = () => hub.call('GET', `api/board?event=${event.id}`);
  await expect.poll(board, { timeout: 45_000 }).toMatchObject({ rows: [{ name: 'Sam' }] });
});

test('runs of an event that was played offline and left go up, and again to a hub that lost them', async ({
  page: booth,
  hub
}) => {
  const first = eventWith();
  const namesAtFirst = async () =>
    (await hub.call('GET', `api/board?event=${first.id}`)).rows.map(({ name }) => name);
  await tapStageMessages(booth, 'still');
  await booth.goto('admin/');
  await openTab(booth, 'Hub');
  await enter(booth, 'Hub address', hub.url);
  await signIn(booth, TOKEN);

  await hub.stop();
  await join(booth, first);
  await booth.goto('');
  await playAtOnce(booth);
  await saveName(booth, 'Sam');
  await booth.goto('admin/');
  await openTab(booth, 'Next event');
  await field(booth, 'New event’s name').fill('Day two');
  await button(booth, 'Create event').click();
  await button(booth, 'Start it').click();
  await expect(listed(booth, 'Checklist').first()).toBeVisible();
  await openTab(booth, 'Next event');
  await expect(listed(booth, 'Events')).toHaveText([/Day two/, /Winter Fair/]);
  await hub.restart();
  await expect.poll(namesAtFirst, { timeout: 45_000 }).toEqual(['Sam']);

  await hub.stop();
  await hub.restartEmpty();
  await openTab(booth, 'Hub');
  await button(booth, 'Sign out').click();
  await signIn(booth, TOKEN);
  await expect.poll(namesAtFirst).toEqual(['Sam']);
});

test('three phones finish a match through a refresh and a dead hub @long', async ({
  hub,
  device
}) => {
  const phones = await Promise.all([device(), device(), device()]);
  const [host, ...guests] = phones;
  // The host comes by a stale invitation, which must not cost them their seat on a refresh.
  await host.goto(`${hub.url}riskbag/?speed=50&room=ABCDE`);
  await field(host, 'Your name').fill('Ana');
  await button(host, 'Create a room').click();
  const code = (await host.getByRole('heading', { name: /Room code/ }).innerText()).slice(-5);
  for (const [at, guest] of guests.entries()) {
    await guest.goto(`${hub.url}riskbag/?speed=50&room=${code.toLowerCase()}`);
    await field(guest, 'Your name').fill(['Bo', 'Cy'][at]);
    await button(guest, 'Join').click();
  }
  await host.reload();
  await expect(listed(host, 'In the room')).toHaveCount(3);
  await expectAccessible(host);
  for (const phone of phones) await button(phone, 'Ready').click();
  await expect(guests[0].getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await guests[0].reload();
  await expect(guests[0].getByRole('button', { name: /^Bo \(you\)/ })).toBeVisible();

  await hub.stop();
  await expect(host.getByRole('alert')).toContainText('The hub cannot be reached');
  await hub.restart();
  await Promise.all(phones.map(playRecklessly));
  const podiums = await Promise.all(
    phones.map((phone) => listed(phone, 'Podium').allTextContents())
  );
  expect(podiums[0]).toHaveLength(3);
  expect(podiums.slice(1)).toEqual([podiums[0], podiums[0]]);
  await expect(host.getByRole('region', { name: 'Review' })).toContainText('The odds said');
  await button(guests[0], 'Rematch').click();
  await expect(host.getByText(/Bo. wants a rematch/)).toBeVisible();
  await expect(guests[0].getByRole('heading', { name: `Room code ${code}` })).toBeVisible();
  for (const phone of [host, guests[1]]) await button(phone, 'Rematch').click();
  await expect(host.getByRole('heading', { name: 'Round 1' })).toBeVisible();
  await expect(listed(host, 'Players, in turn order')).toHaveCount(3);
});

test('a player who quits while the line is cut is warned, and the others are told @long', async ({
  hub,
  device
}) => {
  const [host, guest] = await Promise.all([device(), device()]);
  let isCut = false;
  let line;
  await guest.routeWebSocket(/socket\.io/, (socket) => {
    if (isCut) return socket.close();
    line = [socket, socket.connectToServer()];
  });
  await host.goto(`${hub.url}riskbag/?room=ABCDE`);
  await field(host, 'Your name').fill('Ana');
  await button(host, 'Create a room').click();
  const code = (await host.getByRole('heading', { name: /Room code/ }).innerText()).slice(-5);
  await guest.goto(`${hub.url}riskbag/?room=${code}`);
  await field(guest, 'Your name').fill('Bo');
  await button(guest, 'Join').click();
  for (const phone of [guest, host]) await button(phone, 'Ready').click();
  await expect(guest.locator('[aria-busy=false]')).toBeVisible();
  await guest.goBack();
  await expect(guest.getByText('An online match does not pause.')).toBeVisible();

  isCut = true;
  await Promise.all(line.map((end) => end.close()));
  await expect(host.getByRole('button', { name: /^Bo: .*lost the connection/ })).toBeVisible();
  await button(guest, 'Quit and leave the room').click();
  await expect(guest.getByText('the others will not be told until it can')).toBeVisible();
  await button(guest, 'Quit').click();
  await expect(guest.getByRole('alert')).toContainText(`You have left room ${code}`);
  await guest.reload();
  await expect(guest.getByRole('alert')).toContainText(`You have left room ${code}`);

  isCut = false;
  await expect(host.getByRole('heading', { name: /Ana. wins/ })).toBeVisible();
  await expect(host.getByText(/when .Bo. quit/)).toBeVisible();
  await expect(host.getByText(/Bo. has left the room/)).toBeVisible();
  await button(host, 'Back to the room').click();
  await expect(listed(host, 'In the room')).toHaveText([/Ana.*Not ready/]);
  await expect(guest.getByRole('alert')).toHaveCount(0);
});
