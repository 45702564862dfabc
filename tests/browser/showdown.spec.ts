import { formatNumber } from '$lib/core/format';
import { ticksIn } from '$lib/thrifty/rules/game';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { pointsOf } from '$lib/thrifty/rules/showdown/result';
import { field, join, listed, openTab, playAtOnce, startBooth, unlock } from '../support/admin';
import { button, expect, expectScreen, readSaved, saveName, scoreRows, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { plugInPads } from '../support/pads';
import { botRecord } from '../support/records';
import { openRivalDialog, startSplitScreen } from '../support/showdown';
import { takeOverFrames, tapStageMessages } from '../support/stepper';
import { touchScreen } from '../support/touch';
import { unfinishedGames } from '../support/unfinished';

const SHOWDOWN = { mode: 'showdown' };
const powerBar = (page) => page.getByRole('img', { name: /^Power:/ });
const lastMatch = async (page) => verifyReplay((await readSaved(page, 'replays')).at(-1).replay);
const toTheEnd = (stage) => stage.until((status) => status.phase === 'done');

async function open(page, address = './?seed=3') {
  await tapStageMessages(page);
  await page.goto(address);
  return takeOverFrames(page);
}

test('a match against the house explains each round, and is saved on its own board @long', async ({
  page
}) => {
  const stage = await open(page);
  await button(page, 'Showdown').click();
  await expect(page.getByRole('region', { name: 'Before round 1' })).toContainText(
    /vs Rex.*Better gear wins the round/s
  );
  await stage.until((status) => status.phase === 'card');
  const [{ power, rivalPower, winner, spent }] = (await stage.status()).results;
  await expect(powerBar(page)).toHaveAccessibleName(
    `Power: You ${formatNumber(power)}, Rex ${formatNumber(rivalPower)}`
  );
  const card = page.getByRole('region', { name: 'Round 1 result' });
  await expect(card.getByRole('heading', { level: 2 })).toContainText(
    winner ? 'Rex wins' : 'You win'
  );
  await expect(card).toContainText(`kept ${formatNumber(3000 - spent)}`);
  await expectAccessible(page);

  await stage.until((status) => status.phase === 'brief');
  await expect(page.getByRole('region', { name: 'Before round 2' })).toContainText(
    formatNumber(6000 - spent)
  );
  await toTheEnd(stage);
  const { results } = await lastMatch(page);
  const points = [pointsOf(results, 0), pointsOf(results, 1)].sort((a, b) => b - a);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(points.join(' to '));
  await expect(page.getByRole('region', { name: 'Junie’s tip' })).toContainText(
    /In (round \d|the last round) you/
  );
  await button(page, 'Coach').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(5);
  await expectAccessible(page);
  await page.keyboard.press('Escape');

  await saveName(page, 'Sam');
  await expect(field(page, 'Board')).toHaveValue('showdown');
  await expect(scoreRows(page)).toHaveText([/Sam/]);

  // The row is a rival too, and a match against it is on no board.
  await button(page, 'Watch Sam’s run').click();
  await expect(powerBar(page)).toHaveAccessibleName(/Sam.*Rex/);
  await button(page, 'Beat this').click();
  await expect(powerBar(page)).toHaveAccessibleName(/You.*Sam/);
});

test('a reload halfway goes on with both banks and the points as they were @long', async ({
  page
}) => {
  const stage = await open(page);
  await button(page, 'Showdown').click();
  await stage.until((status) => status.round === 3 && status.slots[1]);
  const { match, results } = await stage.status();
  await expect
    .poll(async () => {
      const [game] = await unfinishedGames(page);
      return game && ticksIn(decodeReplay(game.checkpoint.replay).inputs);
    })
    .toBe((await stage.status()).tick);

  await page.reload();
  const resumed = await takeOverFrames(page);
  await button(page, 'Resume').click();
  await resumed.frames(1);
  expect(await resumed.status()).toMatchObject({ match, results, round: 3 });
  await toTheEnd(resumed);
  await expectScreen(page, 'over');
  expect((await lastMatch(page)).results.slice(0, 2)).toEqual(results);
});

test('a link is a rival that spends as it did, and a wrong link is refused with the cause @long', async ({
  page
}) => {
  const { replay } = botRecord('expert', 8, {}, SHOWDOWN);
  const stage = await open(page);
  await openRivalDialog(page);
  async function offer(text) {
    await field(page, 'Showdown link').fill(`https://example.org/watch/#${text}`);
    await button(page, 'Play against it').click();
  }
  await offer(botRecord('still', 8, {}, { mode: 'survival' }).replay);
  await expect(page.getByRole('alert')).toHaveText(
    /a game of Survival. Only a recording of Showdown/
  );
  await offer(replay.slice(0, -9));
  await expect(page.getByRole('alert')).toHaveText(/cut short/);
  await offer(`${replay.slice(0, 40)}${replay[40] === 'A' ? 'B' : 'A'}${replay.slice(41)}`);
  await expect(page.getByRole('alert')).toHaveText(/edited or damaged/);

  await offer(`${replay}&name=Ana`);
  await toTheEnd(stage);
  await expect(page.getByRole('heading', { level: 1 })).toContainText(/Ana.? wins/);
  await expect(field(page, 'Name')).toBeHidden();
  expect((await lastMatch(page)).results.map(({ rivalPower }) => rivalPower)).toEqual(
    verifyReplay(replay).results.map(({ power }) => power)
  );
});

test.describe('on a split screen', () => {
  test.use({ viewport: { width: 1000, height: 620 }, hasTouch: true });

  /** Plays round 1 as `steer` leaves the controls, and returns the first way that each side moved. */
  async function firstMoves(page, stage, steer) {
    await startSplitScreen(page);
    await stage.until((status) => status.phase === 'play');
    await stage.frames(1);
    await steer();
    await toTheEnd(stage);
    await expect(page.getByRole('heading', { level: 1 })).toContainText(
      /Left wins|Right wins|A tie/
    );
    const { inputs, rivalInputs } = await lastMatch(page);
    return [inputs, rivalInputs].map(([{ moves }]) => moves.find(Boolean));
  }

  test('two fingers that are down at once each steer their own side @long', async ({ page }) => {
    const stage = await open(page);
    const touch = await touchScreen(page);
    const moves = await firstMoves(page, stage, async () => {
      await touch.send('touchStart', 400, 900);
      // The left finger ends on the other half, and is still the left player's.
      await touch.send('touchMove', 560, 800);
      await touch.send('touchEnd');
    });
    expect(moves).toEqual([1, -1]);
  });

  test('A and D steer the left side, and the arrows the right @long', async ({ page }) => {
    const moves = await firstMoves(page, await open(page), async () => {
      await page.keyboard.down('a');
      await page.keyboard.down('ArrowRight');
    });
    expect(moves).toEqual([-1, 1]);
  });

  test('each of two pads steers its own side @long', async ({ page }) => {
    const pads = await plugInPads(page, 2);
    const stage = await open(page);
    await pads.connect();
    const moves = await firstMoves(page, stage, async () => {
      await pads.press(0, 'Right');
      await pads.press(1, 'Left');
    });
    expect(moves).toEqual([1, -1]);
  });
});

test('as front game and prize game, everyone meets the same rival and Classic wins nothing @long', async ({
  page
}) => {
  await tapStageMessages(page);
  await join(page, eventWith({ frontGame: 'showdown', prize: prizeWith({ game: 'showdown' }) }));
  await startBooth(page);
  for (const [name, game] of [
    ['Sam', 'Play'],
    ['Kim', 'Classic'],
    ['Ana', 'Play']
  ]) {
    await playAtOnce(page, () => button(page, game).click());
    if (game === 'Play')
      await expect(page.getByRole('heading', { level: 1 })).toContainText(/Otto|A draw/);
    else await expect(page.getByText('It cannot win the prize')).toBeVisible();
    await saveName(page, name);
    await button(page, 'Done').click();
  }
  await unlock(page);
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveText([/Sam|Ana/, /Sam|Ana/]);
});

test('the display follows a match in another window, with the rival’s side @long', async ({
  page,
  context
}) => {
  await tapStageMessages(page);
  await join(page, eventWith());
  const display = await context.newPage();
  await display.goto('display/?seed=1');
  await expect(display.getByText('First place is open')).toBeVisible();
  await page.goto('./?seed=3');
  const stage = await takeOverFrames(page);
  await button(page, 'Showdown').click();
  await stage.until((status) => status.round === 2 && status.slots[1]);
  await expect(async () => {
    await stage.frames(1);
    const own = await powerBar(page).getAttribute('aria-label');
    await expect(powerBar(display)).toHaveAccessibleName(own.replace('You', '\u2068Player\u2069'), {
      timeout: 500
    });
  }).toPass({ intervals: [120], timeout: 30_000 });
});

test('the demo plays the front game @long', async ({ page }) => {
  await page.clock.install();
  await join(page, eventWith({ frontGame: 'showdown' }));
  await page.goto('./');
  await expect(button(page, 'Classic')).toBeVisible();
  await page.clock.fastForward(31_000);
  await expectScreen(page, 'attract');
  await expect(powerBar(page)).toBeVisible();
});
