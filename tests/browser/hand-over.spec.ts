import {
  createEvent,
  enter,
  enterPin,
  field,
  join,
  listed,
  openTab,
  playAtOnce,
  setPin,
  startBooth,
  toggle,
  unlock
} from '../support/admin';
import {
  button,
  expect,
  leaveInOutbox,
  readTable,
  saveName,
  scoreRows,
  test as base,
  watchForFaults
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { giveLiveCamera, holdFaceToFace } from '../support/camera';
import { eventWith } from '../support/events';
import { botRecord } from '../support/records';
import { tapStageMessages } from '../support/stepper';

const LAPTOP = { width: 1024, height: 640 };
const TABLET = { width: 600, height: 960 };
const PHONE = { width: 360, height: 640 };

const test = base.extend({
  /** Opens the admin on a new device that has a camera. */
  device: async ({ browser, faults }, use) => {
    const contexts = [];
    await use(async (name, viewport) => {
      contexts.push(await browser.newContext({ viewport, reducedMotion: 'reduce' }));
      watchForFaults(contexts.at(-1), faults);
      const page = await contexts.at(-1).newPage();
      await giveLiveCamera(page);
      await tapStageMessages(page, 'expert');
      await page.goto('admin/#before');
      await enter(page, 'This device’s name', name);
      return page;
    });
    for (const context of contexts) await context.close();
  }
});

const statusOn = (page) =>
  page
    .getByRole('dialog')
    .or(page.getByRole('complementary', { name: 'Hand-over' }))
    .getByRole('status');

const holdUntilDone = (one, other) =>
  holdFaceToFace(one, other, () =>
    Promise.all(
      [one, other].map((page) => expect(statusOn(page)).toContainText('Done.', { timeout: 90_000 }))
    )
  );

async function closeOn(...pages) {
  for (const page of pages) await button(page, 'Close').click();
}

test('two tablets and a laptop run a prize by camera, and close it with no warning @long', async ({
  device
}) => {
  test.setTimeout(400_000);
  const laptop = await device('Laptop', LAPTOP);
  const left = await device('Left tablet', TABLET);
  const right = await device('Right tablet', PHONE);

  async function takeTurn(page, name) {
    await playAtOnce(page);
    await saveName(page, name);
    await button(page, 'Done').click();
  }

  async function finishOn(page) {
    await button(page, 'Finish here').click();
    await button(page, 'Finish and hand over').click();
  }

  await test.step('the tablets join by code, and check in', async () => {
    await openTab(laptop, 'Set-up');
    await createEvent(laptop, 'Summer Fair');
    await openTab(laptop, 'Before the day');
    for (const tablet of [left, right]) {
      await button(laptop, 'Show join code').click();
      await button(tablet, 'Scan join code').click();
      await holdUntilDone(tablet, laptop);
      await expect(statusOn(tablet)).toContainText('This device has joined Summer Fair');
      await expect(statusOn(tablet)).toBeInViewport({ ratio: 1 });
      await closeOn(tablet, laptop);
      await expect(tablet.getByText('does not know of this device')).toBeHidden();
      await startBooth(tablet);
    }
  });

  await test.step('visitors play, 61 of them on the left', async () => {
    await takeTurn(left, 'Ann');
    await takeTurn(right, 'Bo');
    const [{ eventId, deviceId }] = await readTable(left, 'runs');
    const crowd = Array.from({ length: 60 }, (_, at) =>
      botRecord('still', at, { eventId, deviceId, venue: 'booth', name: `Visitor ${at}` })
    );
    await leaveInOutbox(left, crowd);
    await left.reload();
  });

  await test.step('one hand-over takes all 61 runs, and brings the new settings back', async () => {
    await openTab(laptop, 'Prize');
    await enter(laptop, 'Prize’s name', 'The Cup');
    await enter(laptop, 'Winning places', '2');
    await openTab(laptop, 'During the day');
    await unlock(left);
    for (const page of [left, laptop]) await button(page, 'Hand over').click();
    await holdUntilDone(left, laptop);
    await expect(statusOn(laptop)).toContainText('Received: 61 new runs');
    await expectAccessible(left);
    await closeOn(left, laptop);
    await left.getByRole('link', { name: 'Lock and go back' }).click();
    await expect(left.getByText('Play for The Cup!')).toBeVisible();
  });

  await test.step('the right tablet finishes, and hands over to the big display', async () => {
    await openTab(laptop, 'Runs');
    await field(laptop, 'Find a name, score or claim code').fill('Ann');
    await button(laptop, 'Rename').click();
    await field(laptop, 'New name').fill('Annika');
    await button(laptop, 'Save').click();
    await openTab(laptop, 'During the day');
    await toggle(laptop, 'Take hand-overs on the big display').check();
    await openTab(laptop, 'Before the day');
    await setPin(laptop);
    await laptop.getByRole('link', { name: 'Big display' }).click();
    await expect(scoreRows(laptop).first()).toContainText('Annika');

    await unlock(right);
    await finishOn(right);
    await holdUntilDone(right, laptop);
    await expect(statusOn(right)).toContainText('Received: 61 new runs');
    await expect(scoreRows(laptop).filter({ hasText: 'Bo' })).toBeVisible();
    await closeOn(right);
    await expect(laptop.getByRole('img', { name: 'for the other device' })).toBeHidden();
  });

  await test.step('the left tablet finishes, and the prize closes with no warning', async () => {
    await laptop.keyboard.press('Escape');
    await enterPin(laptop);
    await openTab(laptop, 'During the day');
    await button(laptop, 'Hand over').click();
    await unlock(left);
    await finishOn(left);
    await holdUntilDone(left, laptop);
    await closeOn(left, laptop);
    await openTab(laptop, 'After the day');
    await button(laptop, 'Close the prize').click();
    await expect(listed(laptop, 'Devices').filter({ hasText: 'and all here' })).toHaveCount(2);
    await laptop.getByRole('radio', { name: 'Yes' }).check();
    await button(laptop, 'Close now').click();
    await expect(listed(laptop, 'Winners')).toHaveText([/Annika|Bo/, /Annika|Bo/]);
    await expect(listed(laptop, 'Warnings at closing')).toHaveCount(0);
  });

  await test.step('the result reaches a tablet', async () => {
    const winners = await listed(laptop, 'Winners').allTextContents();
    await openTab(laptop, 'During the day');
    for (const page of [left, laptop]) await button(page, 'Hand over').click();
    await holdUntilDone(left, laptop);
    await closeOn(left);
    await openTab(left, 'After the day');
    // Only the lead can update a winner.
    await expect(listed(left, 'Winners')).toHaveText(
      winners.map((row) => row.replace('Update', ''))
    );
  });
});

test('the admin stays open while codes are crossing, and locks once they are gone @long', async ({
  device
}) => {
  const [tablet, laptop] = [await device('Tablet', TABLET), await device('Laptop', LAPTOP)];
  await tablet.clock.install();
  for (const page of [tablet, laptop]) await join(page, eventWith());
  await setPin(tablet);
  for (const page of [tablet, laptop]) {
    await openTab(page, 'During the day');
    await button(page, 'Hand over').click();
  }
  // The laptop's camera is blind, so this hand-over never ends.
  await laptop.evaluate(() => (self.showToCamera = () => undefined));
  const countdown = tablet.getByText('Still there?');
  await holdFaceToFace(tablet, laptop, async () => {
    await expect(statusOn(tablet)).toContainText('Keep holding');
    await tablet.clock.fastForward(181_000);
    await expect(countdown).toBeHidden();
    await tablet.clock.fastForward(11_000);
    await expect(statusOn(tablet)).toContainText('Keep holding');
  });
  await expect(async () => {
    await tablet.clock.fastForward(181_000);
    await expect(button(tablet, 'Play')).toBeVisible({ timeout: 300 });
  }).toPass();
});

test('a device that is joining says so when it is shown a hand-over instead, and Back closes the camera @long', async ({
  device
}) => {
  const [tablet, laptop] = [await device('Tablet', TABLET), await device('Laptop', LAPTOP)];
  await join(laptop, eventWith());
  await openTab(laptop, 'During the day');
  await button(laptop, 'Hand over').click();
  await button(tablet, 'Scan join code').click();
  await holdFaceToFace(tablet, laptop, () =>
    expect(tablet.getByRole('alert')).toContainText('choose Show join code')
  );
  await tablet.goBack();
  await expect(tablet.getByRole('dialog')).toBeHidden();
  await expect(tablet.getByRole('heading', { name: 'No event yet' })).toBeVisible();
});
