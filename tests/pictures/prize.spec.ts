// Hand-overs and the closing of a prize, to be looked at. They land in test-results/screens.
import { finish, recordRun } from '$lib/thrifty/record/device-log';
import { appoint } from '$lib/thrifty/record/lead-actions';
import { enter, openTab, toggle } from '../support/admin';
import { button, expect, test } from '../support/app';
import { giveLiveCamera, holdFaceToFace } from '../support/camera';
import { eventWith, prizeWith } from '../support/events';
import { closeOn, playOn } from '../support/memory-device';
import { importFrom, leadWith } from '../support/other-devices';
import { botRecord } from '../support/records';

const event = eventWith({ prize: prizeWith() });

for (const [width, height] of [
  [360, 640],
  [820, 1180],
  [1366, 768]
]) {
  test(`prize at ${width}x${height}`, async ({ page, browser }) => {
    const shoot = async (name, on = page, fullPage = false) => {
      await on.waitForTimeout(400);
      await on.screenshot({
        path: `test-results/screens/${width}x${height}-${name}.png`,
        fullPage
      });
    };
    const tablet = await browser.newPage();
    for (const one of [page, tablet]) {
      await one.setViewportSize({ width, height });
      await one.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
      await giveLiveCamera(one);
    }
    const hold = (name) =>
      holdFaceToFace(page, tablet, async () => {
        for (const one of [page, tablet])
          await expect(one.getByText('Done.')).toBeVisible({ timeout: 60_000 });
        await shoot(name, name.startsWith('display') ? page : tablet);
      });

    const [left, right] = await leadWith(page, event, 'Left tablet', 'Right tablet');
    for (const name of ['Bo', 'Bo', 'Cy']) await playOn(left, name, 'regular');
    for (const device of [left, right]) await playOn(device, 'Sam', 'expert');
    const fields = { eventId: event.id, deviceId: left.self.deviceId, name: 'Di' };
    await recordRun(left, botRecord('expert', 1, { ...fields, venue: 'practice' }));
    await finish(right, 'staff');
    await importFrom(page, left, right);

    await openTab(page, 'Before the day');
    await button(page, 'Show join code').click();
    await shoot('join-code');
    await tablet.goto('admin/#before');
    await enter(tablet, 'This device’s name', 'Door tablet');
    await button(tablet, 'Scan join code').click();
    await shoot('join-scan', tablet);
    await hold('joined');
    for (const one of [page, tablet]) {
      await button(one, 'Close').click();
      await openTab(one, 'During the day');
    }
    await shoot('hand-over-tablet', tablet, true);
    await shoot('hand-over-lead', page, true);
    await toggle(page, 'Take hand-overs on the big display').check();
    await page.getByRole('link', { name: 'Big display' }).click();
    await shoot('display-scanner');
    await button(tablet, 'Finish here').click();
    await shoot('finish', tablet);
    await button(tablet, 'Finish and hand over').click();
    await hold('display-hand-over');
    await tablet.close();

    await page.goto('admin/');
    await openTab(page, 'Runs');
    await shoot('runs');
    await openTab(page, 'After the day');
    await shoot('prize-questions', page, true);
    await button(page, 'Close the prize').click();
    await shoot('prize-closing');
    await page.getByRole('radio', { name: 'Yes' }).check();
    await button(page, 'Close anyway').click();
    await expect(button(page, 'Reopen the prize')).toBeVisible();
    await playOn(left, 'Late', 'expert');
    await appoint(left);
    await closeOn(left);
    await importFrom(page, left);
    await openTab(page, 'After the day');
    await shoot('prize-conflict', page, true);
  });
}
