// All that an organiser sees, and the big display, in other languages.
import { finish, recordRun } from '$lib/thrifty/record/device-log';
import { field, join, listed, openTab, setPin } from '../support/admin';
import { button, expect, test } from '../support/app';
import { closePrize, importRuns, runsBy } from '../support/display';
import { eventWith, prizeWith } from '../support/events';
import { expectInLanguages, servePseudoLanguage, switchTo } from '../support/languages';
import { playOn } from '../support/memory-device';
import { importFrom, leadWith } from '../support/other-devices';
import { botRecord } from '../support/records';
import { setSafeArea, setTextSize } from '../support/screens';

const NAMES = ['Maximiliane', 'Bo', 'Priya', 'Tomasz', 'Aiko'];
const prize = prizeWith({ until: '2090-01-02T17:30', draw: true });
const settings = { prize, contact: { label: 'Email', consent: 'Consent' }, asksAgeGroup: true };
const event = eventWith(settings, { tagline: 'Hall 4' });
const sponsor = { name: 'Acme', rate: 25, reward: 'points', points: 250 };
const ZONES = ['UTC', ...Intl.supportedValuesOf('timeZone').filter((zone) => zone.includes('-'))];
const typed = [
  ...NAMES,
  ...ZONES,
  'Winter Fair, The Cup, Consent, Hall, Acme, Laptop, example.org'
];

const PHONES = {
  'a small phone': { viewport: { width: 320, height: 568 }, languages: ['pseudo', 'de'] },
  'a phone with text at 200%': {
    viewport: { width: 360, height: 740 },
    languages: ['de', 'pt-BR'],
    textSize: 32,
    insets: { top: 47, bottom: 34 }
  }
};

test.use({ reducedMotion: 'reduce' });

/** Opens every fold on the page, so that one stop shows them all. */
async function unfoldAll(page) {
  const folded = page.getByRole('main').getByRole('button', { expanded: false });
  while ((await folded.count()) > 0) await folded.first().click();
}

/** The display stays on each slide until `nextSlide` is called, however slow the machine is. */
const holdSlides = (page) =>
  page.addInitScript(() => {
    const { setTimeout } = self;
    self.setTimeout = (then, ms, ...rest) =>
      ms === 12_000 ? void (self.nextSlide = then) : setTimeout(then, ms, ...rest);
  });

for (const [phone, { viewport, languages, textSize = 16, insets = {} }] of Object.entries(PHONES)) {
  test.describe(`on ${phone}`, () => {
    test.use({ viewport });
    test.beforeEach(async ({ page }) => {
      await setTextSize(page, textSize);
      await setSafeArea(page, insets);
      if (languages.includes('pseudo')) await servePseudoLanguage(page);
    });
    const check = (page, screen, shown = languages) =>
      expectInLanguages(page, `${screen} at ${viewport.width}`, shown, { typed, insets });

    async function checkDialog(page, opener, screen, shown = languages) {
      await opener.click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await check(page, screen, shown);
      await page.keyboard.press('Escape');
      await expect(page.getByRole('dialog')).toBeHidden();
    }

    test('the set-up, the legal pages and the PIN are translated, and fit @long', async ({
      page
    }) => {
      await page.goto('admin/');
      await expect(button(page, 'Create event')).toBeVisible();
      await unfoldAll(page);
      await check(page, 'no event');
      await join(page, eventWith(settings, { sponsor }));
      await button(page, 'Make the key').click();
      for (const step of ['Purpose', 'Subject', 'Logo', 'Colours', 'Games', 'Prize', 'Publish']) {
        await openTab(page, step);
        await unfoldAll(page);
        await check(page, `set-up ${step}`);
      }
      await openTab(page, 'Prize');
      await checkDialog(page, button(page, 'Add more prizes'), 'more prizes');
      await openTab(page, 'Before the day');
      await setPin(page);
      await unfoldAll(page);
      await check(page, 'before the day');
      await checkDialog(page, button(page, 'Show join code'), 'join code');
      await page.reload();
      await button(page, 'Forgot the PIN').click();
      await check(page, 'PIN');
      await page.goto('legal/');
      await expect(page.getByRole('region', { name: 'Prize terms' })).toBeVisible();
      await check(page, 'legal pages');
    });

    test('the day itself and the closing of a prize are translated, and fit @long', async ({
      page
    }) => {
      const [named, unnamed] = await leadWith(page, event, 'Acme', '');
      for (const name of NAMES.slice(0, 4)) await playOn(named, name);
      await playOn(unnamed, 'Bo');
      const fields = { eventId: event.id, deviceId: named.self.deviceId, name: 'Aiko' };
      await recordRun(named, botRecord('expert', 1, { ...fields, venue: 'practice' }));
      await finish(named, 'staff');
      await importFrom(page, named, unnamed);
      await expect(listed(page, 'Devices')).toHaveCount(3);
      await unfoldAll(page);
      await check(page, 'during the day');
      await button(page, 'Display').click();
      // A question is put into words once, as it is asked.
      for (const language of languages) {
        const erase = await button(page, 'Erase').first().elementHandle();
        await switchTo(page, language === 'pseudo' ? 'pt-BR' : language);
        await checkDialog(page, erase, 'erasing', [language]);
      }
      await button(page, 'Runs').click();
      await checkDialog(page, button(page, 'Hand over'), 'hand-over');
      await field(page, 'Players').fill([...NAMES, 'Bo'].join('\n'));
      await button(page, 'Check the list').click();
      await check(page, 'tournament list');
      await button(page, 'Start the tournament').click();
      await expect(button(page, 'Withdraw')).toBeVisible();
      await check(page, 'tournament');

      await openTab(page, 'After the day');
      await expect(listed(page, 'Prize board').first()).toBeVisible();
      await check(page, 'prize board');
      await checkDialog(page, button(page, 'Close the prize'), 'closing');
      await closePrize(page);
      await unfoldAll(page);
      await expect(page.getByRole('article', { name: 'Report' })).toBeVisible();
      await check(page, 'after the day');
      await checkDialog(page, button(page, 'Update').first(), 'a winner');
    });
  });
}

for (const languages of [['pseudo'], ['de', 'pt-BR']]) {
  test.describe(`in ${languages.join(' and ')}`, () => {
    test.use({ viewport: { width: 1920, height: 1080 } });
    test.beforeEach(({ page }) => languages.includes('pseudo') && servePseudoLanguage(page));
    const check = (page, screen) => expectInLanguages(page, screen, languages, { typed });

    test('the poster is translated, and fits its page both ways @long', async ({ page }) => {
      // Showdown has the longer pitch.
      await join(page, eventWith({ ...settings, frontGame: 'showdown' }));
      await openTab(page, 'Poster');
      await page.emulateMedia({ media: 'print' });
      for (const [width, height] of [
        [703, 1032],
        [1032, 703]
      ]) {
        await page.setViewportSize({ width, height });
        await check(page, `poster ${width} wide`);
      }
    });

    test('the display and the ceremony are translated, and fit @long', async ({ page }) => {
      await holdSlides(page);
      await join(page, event);
      await importRuns(page, event, runsBy(event, NAMES));
      await page.goto('display/');
      await expect(page.getByText(NAMES[0]).first()).toBeVisible();
      await check(page, 'display');

      await page.goto('admin/');
      await closePrize(page);
      await page.goto('display/');
      await expect(page.getByText(NAMES[0]).first()).toBeVisible();
      await page.evaluate(() => self.nextSlide());
      await expect(page.getByRole('region', { name: 'Winners: The Cup' })).toBeVisible();
      await check(page, 'display of the winners');
      await page.goto('display/?ceremony');
      for (const step of ['opening', '', '', 'first place', 'draw', 'drawn', 'closing']) {
        await expect(page.getByRole('region', { name: 'Ceremony' })).toBeVisible();
        if (step) await check(page, `ceremony ${step}`);
        await page.keyboard.press('Space');
      }

      await page.goto('admin/');
      await openTab(page, 'Tournament');
      await field(page, 'Players').fill(NAMES.join('\n'));
      await button(page, 'Check the list').click();
      await button(page, 'Start the tournament').click();
      await expect(button(page, 'Withdraw')).toBeVisible();
      await page.goto('display/?stream');
      await expect(page.getByRole('list', { name: 'Final', exact: true })).toBeVisible();
      await check(page, 'bracket');
    });
  });
}

test('a TV shows the whole name of the prize above its winners', async ({ page }) => {
  const event = eventWith({ prize: prizeWith({ name: 'The Grand Prize' }) });
  await page.setViewportSize({ width: 1920, height: 1080 });
  await holdSlides(page);
  await join(page, event);
  await importRuns(page, event, runsBy(event, NAMES));
  await closePrize(page);
  await page.goto('display/');
  await expect(page.getByText(NAMES[0]).first()).toBeVisible();
  await page.evaluate(() => self.nextSlide());
  const heading = page.getByRole('heading', { name: /The Grand Prize/ });
  for (const language of ['de', 'pt-BR', 'en']) {
    await switchTo(page, language);
    expect(await heading.evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
  }
});
