import { rmSync } from 'node:fs';
import { field, listed } from '../support/admin';
import { button, expect, test } from '../support/app';
import { newFolder, spawnHub } from '../support/hub';

test.use({ hasDoublePresses: true, hasTouch: true, viewport: { width: 360, height: 640 } });

test('in a room nothing moves as members come and go, and a double tap acts once', async ({
  page
}) => {
  const data = newFolder();
  const hub = await spawnHub({ data });
  const members = listed(page, 'In the room');

  /** The clock stands still, so the second tap is a double tap however long the hub takes. */
  async function tapTwice(control, memberCount) {
    await page.clock.runFor(1000);
    await control.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await control.boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(members).toHaveCount(memberCount);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  try {
    await page.clock.install();
    await page.goto(`${hub.url}riskbag/`);
    await button(page, 'Play online').click();
    await field(page, 'Your name').fill('Ana');
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
    await tapTwice(button(page, 'Create a room'), 1);
    await page.clock.runFor(1000);
    await expect(page.getByRole('switch')).toHaveAccessibleDescription(/more dangerous/);
    await button(page, 'Ready').tap();
    await expect(members).toHaveText([/Ana.*Ready/]);
    await page.clock.runFor(150);
    await button(page, 'Not ready after all').tap();
    await page.clock.runFor(1000);
    await button(page, 'Not ready after all').tap();
    await expect(members).toHaveText([/Ana.*Not ready/]);
    const ready = await button(page, 'Ready').boundingBox();
    for (let bots = 0; bots < 3; bots++) await button(page, '+ Bold bot').tap();
    await expect(members).toHaveText([/Ana.*Not ready/, /Bold/, /Bold/, /Bold/]);
    expect(await button(page, 'Ready').boundingBox()).toEqual(ready);

    await members.last().scrollIntoViewIfNeeded();
    const last = await members.last().boundingBox();
    await tapTwice(members.nth(1).getByRole('button'), 3);
    expect(await members.last().boundingBox()).toEqual(last);
    await page.clock.resume();
    await page.reload();
    await expect(members).toHaveCount(3);
  } finally {
    await hub.stop();
    rmSync(data, { recursive: true });
  }
});
