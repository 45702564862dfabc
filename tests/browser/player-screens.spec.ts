// Every screen that a player sees, on small phones and in long languages.
import { practiceLink } from '$lib/event/practice-link';
import { THEMES } from '$lib/event/themes';
import { SUBJECTS } from '$lib/thrifty/subjects/all';
import { field, join, openTab, playAtOnce, startBooth, upload } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  fromMenu,
  fromMoreGames,
  quitGame,
  saveName,
  scoreRows,
  test as base
} from '../support/app';
import { typeContact } from '../support/contacts';
import { eventWith, prizeWith } from '../support/events';
import { expectInLanguages, servePseudoLanguage, textFaults } from '../support/languages';
import { addParts, fixSeed, liveYear, region } from '../support/life';
import { pickStatement, startQuest, typeAmount } from '../support/quest';
import { leaveMatch, matchOf, RICH } from '../support/riskbag';
import { setSafeArea, setTextSize } from '../support/screens';
import { openRivalDialog } from '../support/showdown';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const PHONES = {
  'of 320 px': { viewport: { width: 320, height: 568 }, languages: ['pseudo', 'de'] },
  'with text at 200% and a status bar': {
    viewport: { width: 360, height: 740 },
    textSize: 32,
    insets: { top: 47, bottom: 34 },
    languages: ['de', 'pt-BR']
  },
  'on its side, with a notch': {
    viewport: { width: 844, height: 390 },
    insets: { left: 47, right: 47, bottom: 21 },
    languages: []
  },
  'as large as a tablet': { viewport: { width: 1180, height: 820 }, languages: ['de', 'pt-BR'] }
};

/** What these tests type, or put in an event or a file. */
const TYPED = ['Maximiliane', 'Winter Fair', 'The Cup', 'Email', 'Tell me', 'Send news', 'Lisbon'];

const test = base.extend({
  phone: [PHONES['of 320 px'], { option: true }],
  viewport: ({ phone }, use) => use(phone.viewport),
  /** Checks the screen, once `sign` shows that all of it is there. */
  check: async ({ page, phone: { textSize = 16, insets = {}, languages } }, use) => {
    await setTextSize(page, textSize);
    await setSafeArea(page, insets);
    if (languages.includes('pseudo')) await servePseudoLanguage(page);
    await use(async (screen, sign?, typed = []) => {
      if (sign) await expect(sign.first()).toBeVisible();
      await expectInLanguages(page, screen, languages, { insets, typed: [...TYPED, ...typed] });
    });
  }
});

test.use({ hasTouch: true, reducedMotion: 'reduce' });

const close = (page) => button(page.getByRole('dialog').last(), 'Close').click();
const reach = (stage, phase) => stage.until(`({ phase }) => phase === '${phase}'`);

test('the walk notices hard-coded, cut, spilling and overlapping text', async ({ page }) => {
  await servePseudoLanguage(page);
  await page.goto('watch/#cut');
  await expect(page.getByRole('alert')).toBeVisible();
  expect(await textFaults(page, 'error', ['pseudo'])).toEqual([]);
  await page.getByRole('alert').evaluate((alert) => {
    const add = (textContent, style) => {
      const line = Object.assign(document.createElement('p'), { textContent, style });
      alert.before(line);
    };
    add('Forgotten', '');
    add('11111111', 'width: 2em; white-space: nowrap; overflow: hidden');
    add('22222222', 'width: 2em; white-space: nowrap; background: red');
    add('33333333', 'height: 0');
    add('44444444', 'margin-top: -1em');
  });
  expect(await textFaults(page, 'error', ['pseudo'])).toEqual(
    expect.arrayContaining([
      'pseudo, not from the catalogue: Forgotten',
      'pseudo, cut: 11111111',
      'pseudo, spills: 22222222',
      'pseudo, “33333333” over “44444444”'
    ])
  );
});

for (const [name, phone] of Object.entries(PHONES)) {
  test.describe(`on a phone ${name}, all fits in`, () => {
    test.use({ phone });

    test('the title, its dialogs and the errors @long', async ({ page, check }) => {
      await page.goto('./?seed=1');
      await check('title', page.getByText('No score yet today'));
      for (const name of ['Menu', 'More games', 'Daily', 'Language']) {
        await button(page, name).click();
        await check(name, button(page, 'Close'));
        await close(page);
      }
      for (const name of ['Guide', 'Settings', 'Open a link']) {
        await fromMenu(page, name);
        await check(name, button(page, 'Close'));
        await close(page);
      }
      await openRivalDialog(page);
      await check('rival', button(page, 'Share this screen'));
      for (const [screen, address] of [
        ['empty board', 'board/'],
        ['legal', 'legal/'],
        ['bad replay', 'watch/#cut']
      ]) {
        await page.goto(address);
        await page.waitForLoadState('networkidle');
        await check(screen, page.getByRole('heading', { level: 1 }));
      }
    });

    test('a game and what follows it @long', async ({ page, check }) => {
      await tapStageMessages(page, 'expert');
      await page.goto('./?seed=1');
      const stage = await takeOverFrames(page);
      await button(page, 'Play').click();
      await stage.until((status) => status.slots[0]);
      await stage.frames(1);
      await check('play', page.getByRole('timer'));
      await reach(stage, 'card');
      await expectScreen(page, 'round');
      await check('round card');
      await button(page, 'Pause').click();
      await check('pause', button(page, 'Quit this game'));
      await button(page, 'Quit this game').click();
      await check('quit', button(page, 'Quit'));
      await close(page);
      await page.keyboard.press('Escape');
      await reach(stage, 'done');
      await expect(button(page, 'Save')).toBeEnabled();
      await check('game over');
      await button(page, 'Coach').click();
      await button(page, 'The whole game against par').click();
      await check('coach', button(page, 'Retry round 5'));
      await close(page);
      await button(page, 'Share').click();
      await check('share', button(page, 'Save picture'));
      await close(page);
      await saveName(page, 'Maximiliane');
      await check('board', scoreRows(page));
      await scoreRows(page).getByRole('button').click();
      await button(page, 'Pause').click();
      await check('watch', button(page, 'Resume'));
      await page.getByRole('slider').press('End');
      await button(page, 'Resume').click();
      await check('watched', button(page, 'Watch again'));
      await page.goto('progress/?seed=1');
      await check('progress', page.getByText('Your best in Classic'));
    });

    test('the daily deal and the modes @long', async ({ page, check }) => {
      await tapStageMessages(page);
      await page.goto('./?seed=4');
      await button(page, 'Daily').click();
      await playAtOnce(page, () => button(page, 'Play today’s deal').click());
      await check('daily result', page.getByRole('img', { name: /^Your grid/ }));
      await button(page, 'Home').click();
      for (const [mode, isReached, sign] of [
        ['Arcade', ({ phase }) => phase === 'pick', button(page, 'Raze')],
        ['Co-op', ({ held }) => held, button(page, 'Buy')],
        ['Survival', ({ slots }) => slots[0], page.getByRole('timer')]
      ]) {
        await expect(button(page, 'More games')).toBeVisible();
        const stage = await takeOverFrames(page);
        await fromMoreGames(page, mode);
        await stage.until(isReached);
        await check(mode, sign);
        await button(page, 'Pause').click();
        await quitGame(page);
      }
    });

    test('Showdown, alone and for two @long', async ({ page, check }) => {
      await tapStageMessages(page);
      await page.goto('./?seed=3');
      for (const kind of ['solo', 'split']) {
        await expect(button(page, 'More games')).toBeVisible();
        const stage = await takeOverFrames(page);
        if (kind === 'split') await openRivalDialog(page);
        await button(page, kind === 'split' ? 'Share this screen' : 'Showdown').click();
        await check(`${kind} brief`, region(page, 'Before round 1'));
        await stage.until((status) => status.slots[0]);
        await expectScreen(page, 'play');
        await check(`${kind} play`);
        await reach(stage, 'card');
        await check(`${kind} card`, region(page, 'Round 1 result'));
        await reach(stage, 'brief');
        await check(`${kind} second brief`, region(page, 'Before round 2'));
        await reach(stage, 'done');
        await check(`${kind} result`, region(page, 'Junie’s tip'));
        await button(page, 'Coach').click();
        await check(`${kind} coach`, page.getByRole('dialog').getByRole('listitem'));
        await close(page);
        await button(page, 'Home').click();
      }
    });

    test('a game for a prize @long', async ({ page, check }) => {
      const contact = {
        label: 'Email',
        accepts: 'email',
        consent: 'Tell me.',
        marketing: 'Send news.'
      };
      await tapStageMessages(page);
      await join(page, eventWith({ prize: prizeWith({ attempts: 2 }), contact }));
      await startBooth(page);
      await check('booth title', page.getByText('You have 2 attempts'));
      await button(page, 'Play').click();
      await field(page, 'Name').fill('Maximiliane');
      await check('prize entry');
      await playAtOnce(page, () => button(page, 'Start').click());
      await check('prize result', page.getByText('It counts for the prize'));
      const form = await typeContact(page, 'sam@example.org');
      await check('contact form');
      await button(form, 'Done').click();
      await button(page, 'Save').click();
      await check('prize board', scoreRows(page));
    });

    for (const subject of Object.keys(SUBJECTS))
      test(`the subject “${subject}” @long`, async ({ page, site, check }) => {
        const look = { name: 'Winter Fair', colours: THEMES.neutral.colours, subject };
        await tapStageMessages(page, 'regular');
        await page.goto(`${practiceLink(site.url, look)}&seed=4`);
        await check(`${subject} title`, page.getByText('No score yet today'));
        await fromMenu(page, 'Guide');
        await check(`${subject} guide`, button(page, 'Close'));
        await close(page);
        const stage = await takeOverFrames(page);
        await button(page, 'Play').click();
        await stage.until((status) => status.slots[1]);
        await stage.frames(1);
        await check(`${subject} play`, page.getByRole('timer'));
        await reach(stage, 'card');
        await expectScreen(page, 'round');
        await check(`${subject} card`);
        await reach(stage, 'done');
        await check(`${subject} result`, button(page, 'Coach'));
      });

    test('Risk Bag @long', async ({ page, check }) => {
      await fixSeed(page, 3);
      await page.goto('riskbag/');
      await check('lobby', button(page, 'Quick match'));
      await button(page, 'Choose the players').click();
      await check('line-up', button(page, 'Start'));
      await page.goto('board/');
      const seats = [
        { name: 'Maximiliane', vault: RICH, items: ['ransomware', 'ddos'] },
        { name: 'Winter', hp: 1, vault: RICH },
        { name: 'Fair', bot: 'steady', hp: 0 }
      ];
      const hand = { pcb: 2, blueprint: 1, battery: 0, short: 1, virus: 1 };
      await leaveMatch(page, matchOf(seats, { version: 2, waiting: [0], hand }));
      await page.goto('riskbag/');
      const items = page.getByRole('list', { name: 'Your items' }).getByRole('button');
      await expect(page.locator('[aria-busy=false]')).toBeVisible();
      await check('turn', items);
      const look = async (screen, opener) => {
        await opener.first().click();
        await check(screen, page.getByRole('dialog'));
        await close(page);
      };
      await look('rules', button(page, 'Rules'));
      await look('item', items);
      await look('seat', page.getByRole('button', { name: /^Maximiliane/ }));
      await button(page, 'Pass').click();
      await expect(page.locator('[aria-busy=false]')).toBeVisible();
      await expect(page.getByText('Banked', { exact: true })).toBeHidden();
      await check('market', button(page, 'Done'));
      await look('trade', button(page, 'Trade'));
      await button(page, 'Pause').click();
      await check('match menu', button(page, 'Resume'));
      await page.getByRole('button', { name: /^Quit as Winter/ }).click();
      await check('quit', button(page, 'Quit'));
      await button(page, 'Quit').click();
      await check('podium', button(page, 'Rematch'));
      await button(page, 'Lobby').click();
      await look('history', button(page, 'Match history'));
    });

    test('Savings Quest with real savings @long', async ({ page, check }) => {
      await fixSeed(page, 3);
      await page.clock.install({ time: new Date('2027-01-15T12:00Z') });
      await page.goto('quest/');
      await check('hero', button(page, 'Next'));
      await button(page, 'Next').click();
      await page.getByRole('radio', { name: 'My savings' }).check();
      await check('bank');
      await button(page, 'Next').click();
      await check('plan', button(page, 'Start the quest'));
      await button(page, 'Start the quest').click();
      await button(page, 'Add a goal').click();
      await field(page, 'What for?').fill('Lisbon');
      await field(page, 'How much?').fill('6000');
      await field(page, 'By when?').fill('2027-07-15');
      await check('new goal');
      await button(page, 'Set the goal').click();
      await button(page, 'Any amount').click();
      await check('amount', field(page, 'Amount'));
      await typeAmount(page, null, '12');
      await check('milestone', button(page, 'Onward'));
      await button(page, 'Onward').click();
      await page.getByText('The curve as a table').click();
      await check('quest game', button(page, 'I moved it'));

      await pickStatement(page, 'ing');
      await check('import', button(page, 'Import'));
      await button(page, 'Import').click();
      await button(page, 'Onward').click();
      await check('portfolio', page.getByText('Show payments'));
      const file = 'Dia;Descrição;Disponível;Montante\n14-12-2026;Reforço;1.250,00;250,00';
      await upload(page, 'Import statement', file);
      await check('columns', button(page, 'Use these columns'), [file]);
      await close(page);

      await openTab(page, 'Learn');
      const lesson = page.getByRole('article', { name: 'Compound interest' });
      await button(lesson, 'Pause').click();
      await check('lesson');
      for (let slide = 0; slide < 6; slide++) await button(lesson, 'Next').click();
      await button(lesson, 'Early savings are free of tax').click();
      await check('question', lesson.getByText('Not quite.'));
    });

    test('the demo’s life @long', async ({ page, check }) => {
      await fixSeed(page, 3);
      await page.goto('quest/');
      await startQuest(page);
      await addParts(page, 'ETF', 5);
      await liveYear(page, 18, check);
      await check('split');
      for (let age = 19; age < 30; age++) await liveYear(page, age);
      await check('ending', button(page, 'Live another life'));
    });
  });
}
