import decodeQR from 'qr/decode.js';
import { field, join, listed, openTab, playAtOnce, startBooth } from '../support/admin';
import { button, expect, expectScreen, fromMenu, scoreRows, test } from '../support/app';
import { eventWith } from '../support/events';
import { startQuest } from '../support/quest';
import { giveShareSheet, giveWakeLock, isAboveKeyboard, translate } from '../support/stand-ins';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ hasTouch: true, reducedMotion: 'reduce' });

const paused = (page) => page.getByRole('dialog', { name: 'Paused' });

async function openTitle(page) {
  await tapStageMessages(page);
  await page.goto('./');
  await expect(page.getByText('No score yet today')).toBeVisible();
}

test('a translated page goes on changing, and is translated again @long', async ({ page }) => {
  // The code that follows a translation comes after the first screen.
  const following = page.waitForResponse(async (answer) =>
    /\bFONT\b/.test(await answer.text().catch(() => ''))
  );
  await openTitle(page);
  await page.evaluate((url) => import(url).then(() => {}), (await following).url());
  await fromMenu(page, 'Settings');
  const keys = page.getByRole('group', { name: /Keys/ }).getByRole('button');
  await expect(keys).toHaveCount(3);
  await translate(page);
  await keys.first().click();
  await expect(keys.first()).toHaveText('«Left: press a key»');
  await page.keyboard.press('j');
  await expect(keys).toHaveText(['«Left: J»', '«Right: D»', '«Pause: Escape»', '«Reset keys»']);
  // "Show original"
  expect(
    await keys.first().evaluate(async (key) => {
      key.querySelector('font').replaceWith('Left: J');
      await Promise.resolve();
      return key.textContent;
    })
  ).toBe('Left: J');
  await keys.last().click();
  await expect(keys).toHaveText(['«Left: A»', '«Right: D»', '«Pause: Escape»']);

  await page.keyboard.press('Escape');
  const stage = await takeOverFrames(page);
  await button(page, '«Play»').click();
  await stage.until((status) => status.round === 2);
  await expect(page.getByText('Round 2/5')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('«Round 2.');
});

test('keys are named by what they type, in Settings and the Guide, and the pause key resumes', async ({
  page
}) => {
  const session = await page.context().newCDPSession(page);
  async function press(key, code) {
    for (const type of ['keyDown', 'keyUp'])
      await session.send('Input.dispatchKeyEvent', { type, key, code });
  }
  await openTitle(page);
  await fromMenu(page, 'Settings');
  // A French keyboard.
  await button(page, 'Right: D').click();
  await press('a', 'KeyQ');
  await button(page, 'Left: none').click();
  await press('q', 'KeyA');
  await button(page, 'Pause: Escape').click();
  await press('m', 'Semicolon');
  await expect(button(page, 'Pause: M')).toBeVisible();
  await button(page, 'Close').click();
  await fromMenu(page, 'Guide');
  await expect(page.getByRole('dialog')).toContainText(
    'or Q and A, or with a gamepad. Pause with M.'
  );
  await button(page, 'Close').click();

  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.frames(1);
  await press('m', 'Semicolon');
  await expect(paused(page)).toBeVisible();
  await press('m', 'Semicolon');
  await expect(paused(page)).toBeHidden();
});

test('a QR code is black on white in forced dark mode and in high contrast', async ({ page }) => {
  await join(page, eventWith());
  await openTab(page, 'Poster');
  const session = await page.context().newCDPSession(page);
  const code = page.locator('img[src^="data:image/svg"]').first();
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const force of [
    () => session.send('Emulation.setAutoDarkModeOverride', { enabled: true }),
    () => page.emulateMedia({ forcedColors: 'active' })
  ]) {
    await force();
    const { width, height, pixels } = await page.evaluate(
      async (png) => {
        const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
        const picture = await createImageBitmap(new Blob([bytes]));
        const { width, height } = picture;
        const pen = new OffscreenCanvas(width, height).getContext('2d');
        pen.drawImage(picture, 0, 0);
        return { width, height, pixels: pen.getImageData(0, 0, width, height).data.join() };
      },
      (await code.screenshot()).toString('base64')
    );
    const data = Uint8Array.from(pixels.split(','), Number);
    const margin = (8 * width + Math.floor(width / 2)) * 4;
    expect([...data.slice(margin, margin + 3)]).toEqual([255, 255, 255]);
    expect(decodeQR({ width, height, data })).toMatch(/^http/);
  }
});

test.describe('booth mode', () => {
  const isFull = (page) => page.evaluate(() => document.fullscreenElement !== null);

  test('asks each visitor for fullscreen once, and pauses a game that leaves it @long', async ({
    page
  }) => {
    await page.clock.install();
    await tapStageMessages(page);
    await join(page, eventWith());
    await startBooth(page);
    await expect(page.getByText('No score yet')).toBeVisible();
    const stage = await takeOverFrames(page);
    await button(page, 'Play').click();
    await expect.poll(() => isFull(page)).toBe(true);
    await stage.frames(1);
    await page.evaluate(() => document.exitFullscreen());
    await button(page, 'Resume').click();
    await expect(paused(page)).toBeHidden();
    await stage.frames(1);
    expect(await isFull(page)).toBe(false);
    expect(await stage.status()).toMatchObject({ pauses: 0 });
    await page.clock.fastForward(61_000);
    await page.mouse.click(5, 400);
    await expect.poll(() => isFull(page)).toBe(true);
  });

  test('does not ask an iPad, which any downward drag would take out again @long', async ({
    page
  }) => {
    await page.addInitScript(() => {
      Object.defineProperties(navigator, {
        userAgent: { value: 'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Safari/605.1.15' },
        maxTouchPoints: { value: 5 }
      });
      Element.prototype.requestFullscreen = async () => void (self.wasAsked = true);
    });
    await join(page, eventWith());
    await startBooth(page);
    // Menus are blocked by the same code that would ask.
    await page.waitForFunction(
      () => !dispatchEvent(new Event('contextmenu', { cancelable: true }))
    );
    await fromMenu(page, 'Guide');
    expect(await page.evaluate(() => self.wasAsked)).toBeUndefined();
  });
});

test('the checklist says that the screen stays on only while a lock keeps it on', async ({
  page
}) => {
  const lock = await giveWakeLock(page);
  await page.goto('admin/#before');
  const line = listed(page, 'Checklist').filter({ hasText: 'Screen stays awake' });
  for (let round = 0; round < 2; round++) {
    await expect(line).toContainText('Tap anywhere to ask again');
    await expect(line.getByRole('img', { name: 'To do' })).toBeVisible();
    await line.tap();
    await expect(line).toContainText('The app keeps it on.');
    await page.keyboard.press('Shift');
    expect(await lock.held()).toBe(1);
    await lock.release();
  }

  // An installed app on iOS 18.3.
  await page.addInitScript(() => {
    navigator.standalone = self.isActivated = true;
    delete self.Iterator;
  });
  await page.reload();
  await expect.poll(lock.held).toBe(1);
  await expect(line).toContainText('The app cannot keep it on.');
});

test('a file counts as saved when the share sheet takes it, and is downloaded if it is refused @long', async ({
  page
}) => {
  const sheet = await giveShareSheet(page);
  const downloads = [];
  page.on('download', (download) => downloads.push(download.suggestedFilename()));
  await join(page, eventWith());
  await openTab(page, 'During the day');
  async function exportBackup(how) {
    await button(page, 'Export backup').tap();
    await button(page, 'Ready. Tap to save or share').tap();
    await sheet.answer(how);
  }
  await exportBackup('cancelled');
  await expect(page.getByText('not saved, because sharing was cancelled')).toBeVisible();
  await exportBackup('taken');
  await expect.poll(sheet.shared).toEqual([expect.stringMatching(/backup.*\.txt$/)]);
  await expect(page.getByText('sharing was cancelled')).toBeHidden();
  await exportBackup('refused');
  await expect.poll(() => downloads).toEqual([expect.stringMatching(/backup.*\.json$/)]);

  await page.goto('quest/');
  await startQuest(page, '');
  await openTab(page, 'Portfolio');
  await button(page, 'Make a backup').click();
  await sheet.answer('cancelled');
  await expect(page.getByText('No backup was made')).toBeVisible();
  // The second tap comes while the sheet is opening.
  await button(page, 'Make a backup').evaluate((it) => [it.click(), it.click()]);
  await sheet.answer('taken');
  await expect(page.getByText('Backup made.')).toBeVisible();
  expect(downloads).toHaveLength(1);
});

test('a name can be typed, corrected and saved under an on-screen keyboard, and the run shared @long', async ({
  page
}) => {
  const KEYBOARD = 300;
  await page.setViewportSize({ width: 360, height: 560 });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  const sheet = await giveShareSheet(page);
  await openTitle(page);
  await playAtOnce(page, () => button(page, 'Play').tap());
  await expect(field(page, 'Name')).toBeEnabled();

  await page.getByRole('button', { name: /^Share/ }).tap();
  const note = page.getByRole('dialog').getByText('Copied.');
  for (const how of ['cancelled', 'taken', 'refused']) {
    await expect(note).toBeHidden();
    await button(page, 'Share link').tap();
    await sheet.answer(how);
  }
  await expect(note).toBeVisible();
  expect(await sheet.shared()).toEqual([await page.evaluate(() => navigator.clipboard.readText())]);
  await button(page, 'Close').tap();

  await field(page, 'Name').tap();
  await page.keyboard.insertText('Maximiliane von Hohenberg');
  for (const part of [field(page, 'Name'), button(page, 'Save'), page.locator('#name-problem')])
    expect(await isAboveKeyboard(part, KEYBOARD), String(part)).toBe(true);
  await expect(page.locator('#name-problem')).toContainText('15');

  // Firefox and web views shrink the page instead, which gives it the shape of a phone on its side.
  await field(page, 'Name').fill('Maxi');
  await page.setViewportSize({ width: 360, height: 560 - KEYBOARD });
  await expect(field(page, 'Name')).toBeFocused();
  await field(page, 'Name').scrollIntoViewIfNeeded();
  for (const part of [field(page, 'Name'), button(page, 'Save')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
  expect((await field(page, 'Name').boundingBox()).width).toBeGreaterThan(120);
  await page.keyboard.press('Enter');
  await expectScreen(page, 'board');
  await expect(scoreRows(page)).toHaveText([/Maxi/]);
});
