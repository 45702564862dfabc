import { join, startBooth } from '../support/admin';
import { button, expect, expectScreen, playOut, readSaved, test } from '../support/app';
import { eventWith } from '../support/events';
import { FIRST_LOAD_BUDGET, measureFirstLoad } from '../support/first-load';

const expectLanguage = (page, language) =>
  expect(page.locator('html')).toHaveAttribute('lang', language);

async function choose(page, switchName, language) {
  await button(page, switchName).click();
  await button(page, language).click();
}

/** Runs in the page. Notes each frame in which the English Play can be seen. */
function watchForEnglish() {
  self.englishFrames = 0;
  requestAnimationFrame(function look() {
    const play = document.querySelector('button.go');
    if (play?.textContent.trim() === 'Play' && play.checkVisibility({ visibilityProperty: true }))
      self.englishFrames++;
    requestAnimationFrame(look);
  });
}

for (const [locale, language, play] of [
  ['de-AT', 'de', 'Spielen'],
  ['pt-PT', 'pt-BR', 'Jogar'],
  ['fr-FR', 'en', 'Play']
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });

    test(`gets ${language} from the first frame, and downloads no other`, async ({ page }) => {
      const downloaded = new Set();
      await page.addInitScript(watchForEnglish);
      await page.route('**/text/**', async (route) => {
        downloaded.add(route.request().url().split('/').at(-2));
        // The prerendered page is drawn meanwhile.
        await new Promise((resolve) => setTimeout(resolve, 300));
        await route.continue();
      });
      await page.goto('./');
      await expect(button(page, play)).toBeEnabled();
      await expect(page.getByRole('navigation')).toBeVisible();
      await expectLanguage(page, language);
      expect([...downloaded]).toEqual([language]);
      expect((await page.evaluate(() => self.englishFrames)) > 0).toBe(language === 'en');
    });

    test('can play within the budget of the first load', async ({ page }) => {
      expect((await measureFirstLoad(page)).total).toBeLessThanOrEqual(FIRST_LOAD_BUDGET);
    });
  });
}

test('the switch changes the page in place, and holds after a reload and in other windows', async ({
  page,
  context
}) => {
  await page.addInitScript(watchForEnglish);
  await page.goto('./');
  const other = await context.newPage();
  await other.goto('riskbag/');
  await choose(page, 'Language', 'Deutsch');
  await expect(button(page, 'Spielen')).toBeEnabled();
  await expectLanguage(other, 'de');
  await page.reload();
  await expect(button(page, 'Spielen')).toBeEnabled();
  expect(await page.evaluate(() => self.englishFrames)).toBe(0);
});

test('a language that cannot be fetched changes nothing, and can be tried again', async ({
  page
}) => {
  await page.route('**/text/*/de/*', (route) => route.abort());
  await page.goto('./');
  await choose(page, 'Language', 'Deutsch');
  await expect(page.getByRole('alert')).toContainText('not on this device yet');
  await expectLanguage(page, 'en');
  await page.unrouteAll();
  await button(page, 'Deutsch').click();
  await expect(button(page, 'Spielen')).toBeEnabled();
});

test('an event in a language that this version lacks is shown in English', async ({ page }) => {
  await join(page, eventWith({ language: 'tlh' }));
  await page.goto('./');
  await expect(button(page, 'Play')).toBeEnabled();
});

test('a booth goes back to the event’s language for each visitor, and its display keeps it @long', async ({
  page,
  context
}) => {
  await page.goto('./');
  await choose(page, 'Language', 'English');
  await join(page, eventWith({ language: 'de' }));
  await startBooth(page);
  await page.goto('./?seed=1&speed=50');
  await expect(button(page, 'Spielen')).toBeEnabled();
  const display = await context.newPage();
  await display.goto('display/');
  await expectLanguage(display, 'de');
  await page.bringToFront();

  await choose(page, 'Sprache', 'Português');
  await button(page, 'Jogar').click();
  await expect(page.locator('[data-screen]')).not.toHaveAttribute('data-screen', 'title');
  await playOut(page);
  await expectLanguage(page, 'pt-BR');
  await expectLanguage(display, 'de');
  await button(page, 'Início').click();
  await expectScreen(page, 'title');
  await expect(button(page, 'Spielen')).toBeEnabled();
});

test.describe('offline', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a game is played and saved in each language, and all three store the same @long', async ({
    page,
    site
  }) => {
    await page.goto('./?seed=1&speed=50');
    await expect(page.getByText('Ready offline')).toBeVisible();
    site.stop();
    await page.reload();
    let switchName = 'Language';
    for (const [language, next, play, name, save, home, score] of [
      ['Deutsch', 'Sprache', 'Spielen', 'Jürgen', 'Speichern', 'Startseite', /\d\.\d{3}/],
      ['Português', 'Idioma', 'Jogar', 'João', 'Salvar', 'Início', /\d\.\d{3}/],
      ['English', 'Language', 'Play', 'Joan', 'Save', 'Home', /\d,\d{3}/]
    ]) {
      await choose(page, switchName, language);
      switchName = next;
      await button(page, play).click();
      await expect(page.locator('[data-screen]')).not.toHaveAttribute('data-screen', 'title');
      await playOut(page);
      await page.getByRole('textbox').fill(name);
      await button(page, save).click();
      await expect(page.getByRole('listitem').filter({ hasText: name })).toContainText(score);
      await button(page, home).click();
    }
    const runs = await readSaved(page, 'runs');
    expect(runs.map(({ name }) => name).sort()).toEqual(['Joan', 'João', 'Jürgen']);
    expect(new Set(runs.map(({ ruleset, score }) => `${ruleset} ${score}`)).size).toBe(1);
  });
});
