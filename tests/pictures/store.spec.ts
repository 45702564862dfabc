// Draws the app's icons and takes the screenshots that the manifest and the README show.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { THEMES } from '$lib/event/themes';
import { COIN_ART } from '$lib/thrifty/art/jersey';
import { junieArt } from '$lib/thrifty/art/junie';
import { button, expect, leaveInOutbox, test } from '../support/app';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const { primary, deep } = THEMES.cloud.colours;

const pathsOf = (layers) =>
  layers
    .map(
      ({ d, fill = 'none', stroke = 'none', width = 2, alpha = 1, at = [0, 0, 1] }) =>
        `<path d="${d}" fill="${fill}" stroke="${stroke}" stroke-width="${width}" opacity="${alpha}" transform="translate(${at[0]} ${at[1]})scale(${at[2]})"/>`
    )
    .join('');

/** `zoom` under 1 keeps the picture inside the circle that a maskable icon may be cut to. */
const icon = (corner, zoom) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-80 -80 160 160">
<rect x="-80" y="-80" width="160" height="160" rx="${corner}" fill="${primary}"/>
<g transform="scale(${zoom})" stroke-linejoin="round" stroke-linecap="round">
<circle r="70" fill="${deep}"/>
<g transform="scale(1.25)translate(-50 -54)">${pathsOf(junieArt('happy', primary))}</g>
<g transform="translate(0 43)scale(2.2)">${pathsOf(COIN_ART)}</g></g></svg>
`;

test('icons', async ({ page }) => {
  await writeFile('static/icons/icon.svg', icon(34, 1.02));
  const icons = [
    ['icon-192', 192, icon(34, 1.02)],
    ['icon-512', 512, icon(34, 1.02)],
    ['maskable-512', 512, icon(0, 0.8)],
    ['apple-180', 180, icon(0, 0.96)]
  ];
  for (const [name, size, svg] of icons) {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin:0;display:grid">${svg}`);
    // With a palette they are a quarter of the size, and every device stores them for offline use.
    const input = await page.screenshot({ omitBackground: true });
    const path = `static/icons/${name}.png`;
    await writeFile(
      path,
      execFileSync('pngquant', ['64', '--nofs', '--speed=1', '--strip', '-'], { input })
    );
    execFileSync('zopflipng', ['-y', path, path]);
  }
});

for (const [name, width, height] of [
  ['phone', 390, 844],
  ['tablet', 1180, 820]
]) {
  test(`${name} screenshot`, async ({ page, context }) => {
    await page.setViewportSize({ width, height });
    await tapStageMessages(page, 'regular');
    await page.goto('board/');
    const bots = ['Expert', 'Regular', 'Novice'];
    await leaveInOutbox(
      page,
      bots.map((bot) => botRecord(bot.toLowerCase(), 3, { name: `${bot} bot`, origin: 'test' }))
    );
    await page.goto('./?seed=12');
    await expect(page.getByText('Expert bot')).toBeVisible();
    const frames = await takeOverFrames(page);
    await button(page, 'Play').click();
    await frames.until((status) => status.slots[2]);
    await page.waitForTimeout(700);
    await frames.frames(16);
    await page.mouse.move(0, 0);
    await page.waitForTimeout(100);
    const session = await context.newCDPSession(page);
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 80 });
    await writeFile(`static/screenshots/${name}.webp`, data, 'base64');
  });
}
