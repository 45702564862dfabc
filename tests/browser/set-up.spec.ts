import { readFileSync } from 'node:fs';
import { rgbOf } from '$lib/core/contrast';
import {
  backupOfRuns,
  createEvent,
  enter,
  exported,
  field,
  importBackup,
  join,
  listed,
  openTab,
  playAtOnce,
  startBooth,
  toggle,
  upload
} from '../support/admin';
import { button, expect, readTable, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { logoFile, measure, RED, YELLOW } from '../support/logos';
import { botRecord } from '../support/records';
import { tapStageMessages } from '../support/stepper';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const preview = (page) => page.getByRole('region', { name: 'Preview' });
const current = (page) => page.getByRole('navigation').locator('[aria-current]');
const pickLogo = async (page, name, label = 'Choose a logo') =>
  field(page, label).setInputFiles(await logoFile(page, name));

async function storedEvent(page) {
  await openTab(page, 'Before the day');
  return JSON.parse(await exported(page, 'Export event pack')).event;
}

test('the set-up leads from a purpose to a branded event, through a reload, Back and a break @long', async ({
  page
}) => {
  await page.goto('admin/');
  await button(page, 'Create event').click();
  await expect(page.getByRole('alert')).toContainText('Give the event a name');
  await radio(page, 'A contest in a team').check();
  await field(page, 'New event’s name').fill('Money week');
  await page.reload();
  await expect(radio(page, 'A contest in a team')).toBeChecked();
  await button(page, 'Create event').click();

  await expect(current(page)).toHaveText('Subject');
  await radio(page, 'A first flat').click();
  await expect(preview(page)).toContainText('Our very own flat!');
  await button(page, 'Next').click();
  await expect(current(page)).toHaveText('Logo');
  await pickLogo(page, 'vector');
  await expect(button(page, 'Remove: Choose a logo')).toBeVisible();
  await button(page, 'Next').click();
  await expect(radio(page, 'Your colours')).toBeChecked();
  await page.goBack();
  await expect(current(page)).toHaveText('Logo');
  await page.goForward();
  await button(page, 'Next').click();
  await page.reload();
  await radio(page, 'Showdown').check();
  await toggle(page, 'Risk Bag').check();

  await button(page, 'Finish later').click();
  await page.goto('admin/');
  await expect(current(page)).toHaveText('Games');
  await button(page, 'Next').click();
  await expect(radio(page, 'Showdown')).toBeChecked();
  await enter(page, 'Prize’s name', 'A bicycle');
  await button(page, 'Next').click();
  await button(page, 'Finish the set-up').click();
  await page.goto('admin/');
  await expect(current(page)).toHaveText('Before the day');
  await expect(page.getByRole('navigation').getByRole('button')).toHaveCount(4);

  const { settings } = await storedEvent(page);
  expect(settings).toMatchObject({
    name: 'Money week',
    frontGame: 'showdown',
    offers: ['classic', 'assist', 'showdown', 'riskbag'],
    prize: { name: 'A bicycle', game: 'showdown', attempts: 3, places: 1 },
    brand: { subject: 'flat' }
  });
  // The logo is stored with lossy compression, which may shift a colour a little.
  const { primary, glow } = settings.brand.colours;
  const inLogo = [RED, YELLOW].flatMap(rgbOf);
  const errors = [primary, glow].flatMap(rgbOf).map((part, at) => Math.abs(part - inLogo[at]));
  expect(Math.max(...errors)).toBeLessThan(4);
});

test('a real game plays beside the set-up, can be paused, and leaves no run @long', async ({
  page
}) => {
  await page.setViewportSize({ width: 1180, height: 820 });
  await page.goto('admin/');
  const budget = preview(page).getByRole('meter', { name: 'Budget' });
  await expect(budget).toBeVisible();
  await expect
    .poll(async () => Number(await budget.getAttribute('aria-valuenow')), { timeout: 40_000 })
    .toBeLessThan(4500);
  await button(page, 'Pause the preview').click();
  await expect(button(page, 'Play the preview')).toBeVisible();
  expect(await readTable(page, 'runs')).toEqual([]);
});

test('once runs count, changing the prize’s game or the purpose asks first @long', async ({
  page
}) => {
  const event = eventWith({ prize: prizeWith() });
  const fields = { name: 'Ann', eventId: event.id, venue: 'booth' };
  await page.goto('admin/');
  await importBackup(page, backupOfRuns(event, [botRecord('still', 1, fields)]));
  await expect(page.getByText('1 new')).toBeVisible();
  await page.goto('admin/');
  await expect(current(page)).toHaveText('During the day');

  await openTab(page, 'Purpose');
  await radio(page, 'A class or workshop').click();
  await expect(page.getByRole('dialog')).toContainText('The prize stays as it is');
  await button(page, 'Use them').click();
  await openTab(page, 'Prize');
  await radio(page, 'Showdown').click();
  await expect(page.getByRole('dialog')).toContainText('1 run of Classic out of the running');
  await button(page, 'Cancel').click();
  await expect(radio(page, 'Classic')).toBeChecked();
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveText([/Ann/]);

  await openTab(page, 'Prize');
  await radio(page, 'Showdown').click();
  await button(page, 'Change the game').click();
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveText([/must be played in Showdown/]);
});

test('each kind of logo is trimmed, and gets a card only if it needs one @long', async ({
  page
}) => {
  await join(page, eventWith());
  await openTab(page, 'Logo');
  const shown = preview(page).locator('img');
  for (const [name, hasCard, leastStretch] of [
    ['black', true, 3],
    ['white', false, 4],
    ['boxed', true, 3],
    ['wide', false, 10],
    ['photo', false, 1.3],
    ['vector', true, 3]
  ]) {
    await pickLogo(page, name);
    await expect(shown).toBeVisible();
    const measured = await measure(shown);
    expect(measured.hasCard, name).toBe(hasCard);
    expect(measured.stretch, name).toBeGreaterThan(leastStretch);
    await button(page, 'Remove: Choose a logo').click();
    await expect(shown).toBeHidden();
  }
});

test('a file that cannot be a logo says why, and the old logo stays @long', async ({ page }) => {
  await join(page, eventWith());
  await openTab(page, 'Logo');
  await pickLogo(page, 'black');
  const before = await preview(page).locator('img').getAttribute('src');
  const asPng = (bytes) => ({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from(bytes) });
  for (const [file, cause] of [
    [asPng(readFileSync('static/icons/icon-512.png').subarray(0, 3000)), 'PNG file is damaged'],
    [asPng('%PDF-1.7'), 'This is a PDF'],
    [asPng('\0\0\0\x18ftypheic\0\0\0\0'), 'cannot read HEIC'],
    [asPng('<svg><g></svg>'), 'SVG file is damaged'],
    [await logoFile(page, 'blank'), 'has nothing in it'],
    [await logoFile(page, 'thin'), 'too small to read']
  ]) {
    await field(page, 'Choose a logo').setInputFiles(file);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  await expect(preview(page).locator('img')).toHaveAttribute('src', before);
});

test('the mascot and the icon can be replaced, and the icon is square @long', async ({ page }) => {
  await join(page, eventWith());
  await openTab(page, 'Mascot');
  await pickLogo(page, 'photo', 'Mascot’s picture');
  await expect(preview(page).locator('svg image')).toHaveAttribute('href', /^data:image/);
  await openTab(page, 'App icon');
  await pickLogo(page, 'wide', 'Choose an icon');
  const icon = button(page, 'Remove: Choose an icon').locator('..').locator('img');
  expect((await measure(icon)).stretch).toBe(1);
});

for (const [name, colour] of Object.entries({
  white: '#ffffff',
  black: '#000000',
  yellow: '#ffff00',
  grey: '#808080'
})) {
  test(`with every colour ${name}, all is still readable @long`, async ({ page }) => {
    const colours = { primary: colour, deep: colour, stage: colour, glow: colour };
    await tapStageMessages(page);
    await join(page, eventWith({ prize: prizeWith() }, { colours, tagline: 'Hall 4' }));
    for (const part of ['Colours', 'Poster']) {
      await openTab(page, part);
      await expectAccessible(page);
    }
    await page.goto('./');
    await playAtOnce(page);
    await expect(button(page, 'Home')).toBeEnabled();
    await expectAccessible(page);
    for (const address of ['./', 'board/', 'display/', 'riskbag/', 'quest/']) {
      await page.goto(address);
      await expect(page.getByRole('heading').first()).toBeVisible();
      await expectAccessible(page);
    }
  });
}

test('a practice link in white gives a dark stage with the event’s name', async ({ page }) => {
  await page.goto('./?event=Snow&colours=ffffff-ffffff-ffffff-ffffff');
  await expect(page.getByText('Snow')).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(28, 28, 28)');
});

test('the poster names the prize, and prints on one page of any paper @long', async ({ page }) => {
  const prize = prizeWith({ name: 'W'.repeat(40), until: '2090-01-02T17:30' });
  await join(page, eventWith({ prize }, { tagline: 'A long tagline '.repeat(4) }));
  await openTab(page, 'Poster');
  await expect(page.getByRole('article', { name: 'Poster' })).toContainText(
    /W{40}.*Play before 17:30 on 2 January/s
  );
  for (const version of ['Dark', 'Light, to save ink']) {
    await radio(page, version).check();
    for (const format of ['A5', 'A4', 'Letter']) {
      for (const landscape of [false, true]) {
        const pdf = await page.pdf({ format, landscape });
        expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), format).toHaveLength(1);
      }
    }
  }
});

test('the call to action is a link on a phone and a QR code at a booth, and must be https @long', async ({
  page
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await tapStageMessages(page);
  await join(page, eventWith({ prize: prizeWith(), contact: { label: 'Email', consent: 'Yes.' } }));
  await openTab(page, 'Prize');
  await enter(page, 'Its words', '<b>Open an account</b>');
  await enter(page, 'Its link', 'http://bank.example/');
  await expect(page.getByRole('alert')).toContainText('must begin with https://');
  await enter(page, 'Its link', 'bank.example/youth');
  const link = page.getByRole('link', { name: '<b>Open an account</b>' });
  await expect(link).toBeVisible();
  const expectNoScrolling = () =>
    expect
      .poll(() =>
        page.locator('.screen:not(.arena)').evaluate((it) => it.scrollHeight - it.clientHeight)
      )
      .toBe(0);

  await page.goto('./');
  await playAtOnce(page);
  await expect(link).toHaveAttribute('href', 'https://bank.example/youth');
  await expectNoScrolling();

  await page.goto('admin/');
  await startBooth(page);
  await playAtOnce(page);
  await expect(page.getByRole('img', { name: 'QR code: <b>Open an account</b>' })).toBeVisible();
  await expect(link).toBeHidden();
  await expectNoScrolling();
});

test('an event starts in its organiser’s language, and a pack carries the one chosen later @long', async ({
  page,
  browser
}) => {
  await page.goto('admin/');
  await button(page, 'Language').click();
  await button(page, 'English').click();
  await createEvent(page, 'Fair');
  const packWith = async (label) => {
    await openTab(page, 'Purpose');
    await field(page, 'Event’s language').selectOption({ label });
    await openTab(page, 'Before the day');
    return exported(page, 'Export event pack');
  };
  expect((await storedEvent(page)).settings.language).toBe('en');
  expect(JSON.parse(await packWith('Each visitor’s browser')).event.settings.language).toBe('');

  const pack = await packWith('Deutsch');
  const other = await browser.newPage();
  await other.goto(new URL('.', page.url()).href);
  await upload(other, 'Open event pack', pack);
  await expect(other.locator('html')).toHaveAttribute('lang', 'de');
  await other.close();
});
