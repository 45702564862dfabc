// Takes the pictures of the organiser's guide, by following it for a made-up event.
import { mkdir, writeFile } from 'node:fs/promises';
import { enter, field } from '../support/admin';
import { button, expect, test } from '../support/app';

test.use({
  viewport: { width: 1180, height: 820 },
  serviceWorkers: 'block',
  timezoneId: 'Europe/Berlin'
});

const LOGO = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">
<circle cx="60" cy="60" r="58" fill="#d81e3c"/><path d="M60 22 98 58H86v36H34V58H22z" fill="#fff"/>
<circle cx="60" cy="68" r="13" fill="#ffc933"/></svg>`;

test('the organiser’s guide', async ({ page, context }) => {
  const session = await context.newCDPSession(page);
  await mkdir('docs/pictures', { recursive: true });
  async function shoot(name) {
    await page.mouse.move(0, 0);
    // The preview's game needs a moment to have drops on its field.
    await page.waitForTimeout(3000);
    const { data } = await session.send('Page.captureScreenshot', { format: 'webp', quality: 70 });
    await writeFile(`docs/pictures/${name}.webp`, data, 'base64');
  }
  const next = () => button(page, 'Next').click();

  await page.goto('admin/');
  await field(page, 'New event’s name').fill('School fair');
  await shoot('purpose');
  await button(page, 'Create event').click();
  await page.getByRole('radio', { name: 'A first flat', exact: true }).click();
  await shoot('subject');
  await next();
  await field(page, 'Choose a logo').setInputFiles({
    name: 'logo.svg',
    mimeType: 'image/svg+xml',
    buffer: Buffer.from(LOGO)
  });
  await expect(button(page, 'Remove: Choose a logo')).toBeVisible();
  await next();
  await shoot('colours');
  await next();
  await next();
  await enter(page, 'Prize’s name', 'A bicycle');
  await shoot('prize');
  await next();
  await shoot('publish');
  await button(page, 'Finish the set-up').click();
  await shoot('before-the-day');
});
