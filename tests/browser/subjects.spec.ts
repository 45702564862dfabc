import { practiceLink } from '$lib/event/practice-link';
import { THEMES } from '$lib/event/themes';
import { SUBJECTS } from '$lib/thrifty/subjects/all';
import { followChoice } from '$lib/thrifty/subjects/current';
import { subjectWords } from '$lib/thrifty/subjects/words';
import { pitch as pitchText } from '$lib/thrifty/title-text';
import { enter, field, join, openTab, playAtOnce } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  fromMoreGames,
  readSaved,
  saveName,
  test
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { foreignWordsIn } from '../support/foreign-words';
import { logoFile } from '../support/logos';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ reducedMotion: 'reduce' });

const linkTo = (address, subject) =>
  practiceLink(address, { name: 'School Fair', colours: THEMES.neutral.colours, subject });

/** Runs in a page or a worker. It notes all that is drawn as text, even while the stepper mutes the pen. */
function noteDrawnText() {
  self.shownText ??= new Set();
  for (const pen of [self.CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    if (!pen) continue;
    let { fillText } = pen.prototype;
    Object.defineProperty(pen.prototype, 'fillText', {
      set: (other) => (fillText = other),
      get() {
        const draw = fillText;
        return function (text, ...rest) {
          self.shownText.add(text);
          draw.call(this, text, ...rest);
        };
      }
    });
  }
}

/** Runs in a page. It notes every text and label from the first byte on, however briefly it is there. */
function notePageText() {
  self.shownText ??= new Set();
  const LABELS = ['aria-label', 'aria-valuetext', 'alt', 'title', 'placeholder'];
  const note = (node) => {
    if ([node, node.parentNode].some((it) => ['SCRIPT', 'STYLE'].includes(it?.nodeName))) return;
    if (node instanceof Text) self.shownText.add(node.data);
    for (const label of LABELS) self.shownText.add(node.getAttribute?.(label) ?? '');
    node.childNodes.forEach(note);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === 'childList' ? addedNodes : [target]).forEach(note);
  }).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: LABELS
  });
}

/** Returns how to read all that the page and its stage have shown since the page loaded. */
async function watchText(page) {
  await page.addInitScript(noteDrawnText);
  await page.addInitScript(notePageText);
  page.on('worker', (worker) => worker.evaluate(noteDrawnText).catch(() => 'it has closed'));
  const read = (place) => place.evaluate(() => [...(self.shownText ?? [])]).catch(() => []);
  return async () => (await Promise.all([page, ...page.workers()].map(read))).flat().join('\n');
}

/** Plays to the end, and stops at each card so that the page shows it. */
async function playThrough(page, stage) {
  const isAtCard = ({ phase }) => ['pick', 'brief', 'card', 'done'].includes(phase);
  for (;;) {
    await stage.until(isAtCard);
    const { phase } = await stage.status();
    if (phase === 'done') return expectScreen(page, 'over');
    await expectScreen(page, 'round');
    await stage.until(`({ phase }) => phase !== '${phase}'`);
  }
}

function textOf(id) {
  followChoice(() => ({ subject: SUBJECTS[id] }));
  const text = {
    pitch: pitchText(),
    words: subjectWords(),
    sentences: subjectWords().sentences({})
  };
  followChoice(() => ({}));
  return text;
}

for (const [id, { hasCents }] of Object.entries(SUBJECTS)) {
  const { pitch, words, sentences } = textOf(id);
  const expectClean = (text, ...expected) => {
    expect(foreignWordsIn(text)).toEqual([]);
    // With cents, no price or budget may be left as a whole number.
    if (hasCents)
      expect(text).not.toMatch(
        /(budget|costs?|spen[dt]|you ha(d|ve)|kept) \d[\d,]{2,}(?![\d.,]*\d| points)|[\d,]{3,} left/i
      );
    for (const part of expected) expect(text).toContain(part);
  };

  test(`${id}: a link’s visitor sees no foreign word from the first byte to their progress @long`, async ({
    page,
    site
  }) => {
    const shown = await watchText(page);
    await tapStageMessages(page, 'regular');
    await page.goto(`${linkTo(site.url, id)}&seed=4`);
    await expect(page.getByText(pitch)).toBeVisible();
    for (const dialog of ['Guide', 'Settings']) {
      await fromMenu(page, dialog);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
    for (const dialog of ['More games', 'Daily']) {
      await button(page, dialog).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await page.keyboard.press('Escape');
    }
    const stage = await takeOverFrames(page);
    await button(page, 'Play').click();
    await playThrough(page, stage);
    await button(page, 'Coach').click();
    await expect(page.getByRole('dialog')).toContainText(/Par earned|That cost/);
    await page.keyboard.press('Escape');
    await button(page, 'Share').click();
    await expect(page.getByRole('dialog').getByRole('img').first()).toBeVisible();
    await page.keyboard.press('Escape');
    await saveName(page, 'Ann');
    const { cleared, items, ecoName } = sentences;
    expectClean(
      await shown(),
      words.rounds.Pistol.toUpperCase(),
      cleared,
      items,
      ecoName,
      'Can you beat it?'
    );

    await page.goto('progress/?seed=4');
    await expect(page.getByRole('group', { name: sentences.catcher })).toBeVisible();
    expectClean(await shown());
  });

  test(`${id}: Showdown, Arcade and the renamed modes have no foreign word @long`, async ({
    page,
    site
  }) => {
    const shown = await watchText(page);
    await tapStageMessages(page, 'regular');
    await page.goto(`${linkTo(site.url, id)}&seed=4`);
    const { ecoName, pistolName, pickAgent, showdownGoal } = sentences;
    for (const mode of ['Showdown', 'Arcade', ecoName, pistolName, 'Perfect Efficiency']) {
      await expect(button(page, 'More games')).toBeVisible();
      const stage = await takeOverFrames(page);
      await (mode === 'Showdown' ? button(page, mode).click() : fromMoreGames(page, mode));
      await playThrough(page, stage);
      await button(page, 'Home').click();
    }
    // A bot picks its character at once, and a person is asked.
    await page.evaluate(() => (self.standIn = undefined));
    await fromMoreGames(page, 'Arcade');
    await expect(button(page, words.agents.raze.name)).toBeVisible();
    expectClean(await shown(), showdownGoal, pickAgent, words.agents.raze.name, 'POWER');
  });

  test(`${id}: the poster, a tournament and the display have no foreign word @long`, async ({
    page
  }) => {
    const shown = await watchText(page);
    await tapStageMessages(page, 'regular');
    await join(page, eventWith({ prize: prizeWith() }, { subject: id }));
    await openTab(page, 'Poster');
    const poster = page.getByRole('article', { name: 'Poster' });
    await expect(poster).toContainText(pitch);
    expectClean(await poster.ariaSnapshot());

    await openTab(page, 'Tournament');
    await field(page, 'Players').fill('Ana\nBo');
    await button(page, 'Check the list').click();
    await button(page, 'Start the tournament').click();
    await page.getByRole('button', { name: /^Play .*’s turn$/ }).click();
    await expect(button(page, 'Start')).toBeVisible();
    expectClean(await page.getByRole('dialog').ariaSnapshot(), 'You play one round');
    const stage = await takeOverFrames(page);
    await button(page, 'Start').click();
    await stage.until((status) => status.phase === 'done').catch(() => 'its worker has closed');
    await expect(page.getByRole('dialog')).toBeHidden();

    await page.goto('display/');
    await expect(page.getByText('Efficiency')).toBeVisible();
    expectClean(await shown(), 'Tournament');
  });
}

test('the same game has the same replay and score in every subject @long', async ({
  page,
  site
}) => {
  await tapStageMessages(page, 'regular');
  const subjects = ['esports', ...Object.keys(SUBJECTS)];
  for (const subject of subjects) {
    await page.goto(`${linkTo(site.url, subject)}&seed=9`);
    await expect(page.getByText('School Fair')).toBeVisible();
    await playAtOnce(page);
    await saveName(page, subject);
  }
  const runs = await readSaved(page, 'runs');
  const replays = await readSaved(page, 'replays');
  expect([runs.length, replays.length]).toEqual([subjects.length, subjects.length]);
  expect(new Set(runs.map(({ score, ruleset }) => `${score} ${ruleset}`)).size).toBe(1);
  expect(new Set(replays.map(({ replay }) => replay))).toEqual(
    new Set([expect.stringMatching(/.{40}/)])
  );
});

test('a subject that cannot be fetched is not replaced by another', async ({ page, site }) => {
  const shown = await watchText(page);
  await page.route('**/subjects/*', (route) => route.fulfill({ body: '<h1>Sign in</h1>' }));
  await page.goto(linkTo(site.url, 'flat'));
  await expect(page.getByRole('alert')).toContainText('failed to load');
  await page.unrouteAll();
  expect(foreignWordsIn(await shown())).toEqual([]);
  await button(page, 'Reload').click();
  await expect(page.getByText(textOf('flat').pitch)).toBeVisible();

  await fromMenu(page, 'Settings');
  await button(page, 'Leave this event’s look and subject').click();
  await expect(page.getByRole('radio', { name: THEMES.cloud.name })).toBeChecked();
  await expect(page.getByText(textOf('flat').pitch)).toBeHidden();
});

test('an organiser’s names and pictures replace the subject’s, and outlast a change of subject @long', async ({
  page
}) => {
  const shown = await watchText(page);
  await tapStageMessages(page, 'regular');
  await join(page, eventWith());
  await openTab(page, 'Names');
  await page.getByRole('radio', { name: 'A first flat' }).click();
  await expect(field(page, 'Round 1')).toHaveAttribute('placeholder', 'Moving Day');
  await enter(page, 'Currency', '<b>pounds</b>');
  await enter(page, 'Round 1', 'Freshers');
  for (const grade of 'SABCDF') await enter(page, `Rank ${grade}`, `Our title ${grade}`);
  await openTab(page, 'Catcher and backdrop');
  for (const label of ['Catcher’s picture', 'Backdrop’s picture']) {
    await field(page, label).setInputFiles(await logoFile(page, 'vector'));
    await expect(button(page, `Remove: ${label}`)).toBeVisible();
  }
  await page.getByRole('radio', { name: 'A teenager’s week' }).click();
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Pocket money day!');
  await expectAccessible(page);

  await page.goto('./?seed=4');
  await expect(page.getByRole('img', { name: /backpack/ }).locator('image[href]')).toHaveCount(1);
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await playThrough(page, stage);
  await expect(page.getByText(/Our title/).first()).toBeVisible();
  expect(await shown()).toMatch(/FRESHERS[^]*SCHOOL TRIP/);
  expect(await shown()).toMatch(/\d\.\d0 <b>pounds<\/b> left × 200/);
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });

  test('a subject that was never used works offline @long', async ({ page, site }) => {
    await page.goto('./');
    await expect(page.getByText('Ready offline')).toBeVisible();
    site.stop();
    await page.goto(linkTo(site.url, 'teen'));
    await expect(page.getByText(textOf('teen').pitch)).toBeVisible();
    await button(page, 'Play').click();
    await expect(page.getByRole('list', { name: 'Your week' })).toContainText('Fri');
  });
});
