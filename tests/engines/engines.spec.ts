import { expect } from '@playwright/test';
import { formatNumber } from '$lib/core/format';
import { MODES } from '$lib/thrifty/rules/constants';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { gameScore } from '$lib/thrifty/rules/score';
import storedModes from '../stored/replays-v1-modes.json' with { type: 'json' };
import storedShowdown from '../stored/replays-v2-showdown.json' with { type: 'json' };
import storedClassic from '../stored/replays-v1.json' with { type: 'json' };
import { readTable } from '../support/app';
import { faultsIn } from './faults';
import { test } from './fixtures';
import { button, field, rowsOf, words } from './tab';

const screen = (name) => `//*[@data-screen="${name}"]`;
const AWAY_FROM_TITLE = '//*[@data-screen][not(@data-screen="title")]';

/** Plays standing still, saves, and returns the row that the board should have, as Node scores it. */
async function playAndSave(tab, name) {
  await tab.click(button('Play'), AWAY_FROM_TITLE);
  await tab.playUntil(field('Name'));
  await tab.look(`over-${name}`);
  await tab.driver.type(field('Name'), name);
  await tab.click(button('Save'), screen('board'));
  await tab.expectTexts(rowsOf('Scores')).toContainEqual(expect.stringContaining(name));

  const read = (table) => readTable({ evaluate: tab.driver.run }, table);
  const { id } = (await read('runs')).find((run) => run.name === name);
  const { replay } = (await read('replays')).find((stored) => stored.id === id);
  const score = formatNumber(gameScore(verifyReplay(replay).results));
  return expect.stringMatching(`${name}\\s*${score}`);
}

test('a game is saved under a name; offline, it is still there and another is played', async ({
  tab,
  site
}) => {
  console.log(tab.driver.version);
  await tab.driver.open(`${site.url}?seed=1&speed=50`);
  await tab.see(words('Ready offline'));
  await tab.look('title');
  const online = await playAndSave(tab, 'Sam');

  site.stop();
  await expect(fetch(site.url)).rejects.toThrow();
  await tab.driver.reload();
  await tab.expectTexts(`${words('Today’s best')}/..`).toContainEqual(online);
  await tab.driver.open(`${site.url}?seed=4294967295&speed=50`);
  const offline = await playAndSave(tab, 'Kim');
  await tab.driver.open(`${site.url}board/?speed=50`);
  await tab.expectTexts(rowsOf('Scores')).toEqual(expect.arrayContaining([online, offline]));
  await tab.look('board');
});

test('the clock runs down in real time', async ({ tab, site }) => {
  await tab.driver.open(`${site.url}?seed=1`);
  await tab.click(button('Play'), AWAY_FROM_TITLE);
  await tab.playUntil('//*[@role="timer"][b <= 26]');
  await tab.look('play');
});

test('the stored replays of every mode get their stored scores', async ({ tab, site }) => {
  const stored = [...storedClassic, ...storedModes, ...storedShowdown];
  const modes = stored.map(({ replay }) => verifyReplay(replay).setup.options.mode);
  expect(new Set(modes)).toEqual(new Set(MODES));

  await tab.driver.open(`${site.url}watch/?speed=50`);
  await tab.see(words('Cannot play this replay'));
  for (const { about, replay, score, rounds, rivalPowers } of stored) {
    await test.step(about, async () => {
      await tab.driver.run((replay) => void (location.hash = replay), replay);
      await tab
        .expectTexts(words('Replay checked'))
        .toEqual([`Replay checked: ${formatNumber(score)}`]);

      // The page worked that out. The stage plays the game again, and the chart is of its results.
      await tab.driver.run(() => {
        // A short replay may be over already, and a seek would then leave it paused.
        if (document.body.textContent.includes('Watch again')) return;
        const position = document.querySelector('[aria-label=Position]');
        position.value = position.max - 1;
        position.dispatchEvent(new Event('input', { bubbles: true }));
      });
      await tab.see(button('Watch again'));
      if (rivalPowers)
        return tab
          .expectTexts('//section/h2')
          .toEqual([expect.stringContaining(formatNumber(score))]);
      const charted = rounds.length > 1 ? rounds.slice(-6) : [];
      await tab.expectTexts(`${rowsOf('Score by round')}/b`).toEqual(charted.map(formatNumber));
    });
  }
});

test('the stage still takes commands once it has loaded its extras', async ({ tab, site }) => {
  await tab.driver.open(`${site.url}watch/#${storedClassic[0].replay}`);
  await tab.see('//*[@role="timer"]');
  await tab.driver.run(() => {
    const position = document.querySelector('[aria-label=Position]');
    position.value = position.max - 1;
    position.dispatchEvent(new Event('input', { bubbles: true }));
  });
  await tab.see(words('Round 5/5'));
});

test('a first turn of Risk Bag is taken', async ({ tab, site }) => {
  await tab.driver.open(`${site.url}riskbag/?speed=50`);
  await tab.click(button('Quick match'), words('Round'));
  await tab.see(words('Your turn'));
  await tab.look('riskbag-turn');
  const bagHeight = () => document.querySelector('.bag svg').getBoundingClientRect().height;
  expect(await tab.driver.run(bagHeight)).toBeGreaterThan(100);
  // Names in the log are wrapped in direction marks.
  await tab.click(
    button('Draw'),
    '//*[@role="log"][contains(translate(., "\u2068\u2069", ""), "Player 1 draws a")]'
  );
  await tab.look('riskbag-drawn');
});

test('a save in Savings Quest outlasts a reload', async ({ tab, site }) => {
  await tab.driver.open(`${site.url}quest/`);
  await tab.click(button('Next'), words('Step 2'));
  await tab.click(button('Next'), words('Step 3'));
  await tab.click(button('Start the quest'), words('Penny Meadow'));
  // The currency follows the browser's region, which comes from the machine.
  const savings = '//*[@aria-label="Savings"]/b';
  await tab.expectTexts(savings).toEqual([expect.stringMatching(/^\D+0\.00$/)]);
  const sign = (await tab.texts(savings))[0].replace('0.00', '');
  await tab.click(button('Emergency fund: more'), words(`${sign}135`));
  await tab.click(button('Live a year at 18'), words('returns after fees'));
  await tab.driver.reload();
  await tab.expectTexts(savings).toEqual([`${sign}180.83`]);
  await tab.look('quest');
});

test('a page error would fail these tests', async ({ tab, site }) => {
  await tab.driver.open(site.url);
  await tab.see(button('Play'));
  await tab.driver.run(() => {
    setTimeout(() => {
      throw new Error('On purpose');
    });
  });
  await expect.poll(() => faultsIn(tab.driver)).not.toBe('');
  await tab.driver.run(() => sessionStorage.clear());
});
