// Pictures of each mode and of a tournament. They land in test-results/screens.
import { bracketOf, nextTurnOf, readyMatches } from '$lib/thrifty/boards/bracket';
import { setupFor } from '$lib/booth/tournament/turn-setup';
import { createBot } from '$lib/thrifty/players/bots';
import { playGame, playTick, startGame } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { newSetup } from '$lib/thrifty/rules/setup';
import { field, openTab } from '../support/admin';
import { button, expectScreen, test } from '../support/app';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const shooter =
  (page, { width, height }) =>
  async (name, settleMs = 500) => {
    await page.waitForTimeout(settleMs);
    await page.screenshot({ path: `test-results/screens/${width}x${height}-${name}.png` });
  };

/** A game in which the expert bot catches this power-up early in round 1. */
function firstCatchOf(kind) {
  for (let seed = 1; ; seed++) {
    const game = startGame(newSetup(seed, { mode: 'arcade' }));
    const bot = createBot('expert', seed);
    const events = [];
    for (let tick = 0; tick < 700 && !game.round.outcome; tick++) {
      playTick(game, bot(game), events);
      if (events.some(({ type, drop }) => type === 'poweredUp' && drop.powerUp === kind))
        return { seed, tick };
    }
  }
}

async function startMode(page, name, seed) {
  await page.goto(`./?seed=${seed}`);
  await button(page, 'More games').tap();
  const stage = await takeOverFrames(page);
  await button(page, name).tap();
  return stage;
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1180, height: 820 }
]) {
  test.describe(`${viewport.width}x${viewport.height}`, () => {
    test.use({ viewport, hasTouch: true });

    test('challenges', async ({ page }) => {
      const shoot = shooter(page, viewport);
      await tapStageMessages(page, 'regular');
      await page.goto('./');
      await shoot('modes-title', 1200);
      await button(page, 'More games').tap();
      await shoot('modes');
      for (const name of [
        'Eco Speed Run',
        'Perfect Efficiency',
        'Premium Rush',
        'Pistol Only',
        'Survival'
      ]) {
        const id = name.split(' ')[0].toLowerCase();
        const stage = await startMode(page, name, 4);
        await stage.frames(260);
        await shoot(id);
        await stage.until((status) => status.phase === 'card');
        await shoot(`${id}-card`, 1500);
        await stage.until((status) => status.phase === 'done');
        await expectScreen(page, 'over');
        await shoot(`${id}-over`, 1300);
      }
    });

    test('arcade and co-op', async ({ page }) => {
      const shoot = shooter(page, viewport);
      await tapStageMessages(page);
      let stage = await startMode(page, 'Arcade', 4);
      await shoot('pick');
      for (const agent of ['Jett', 'Omen', 'Sage', 'Raze']) {
        await button(page, agent).tap();
        await stage.frames(200);
        await page.keyboard.press('Space');
        await stage.frames(agent === 'Jett' ? 4 : 12);
        await shoot(agent.toLowerCase());
        await stage.until((status) => status.phase === 'pick');
      }
      stage = await startMode(page, 'Co-op', 4);
      await stage.until((status) => status.held);
      await stage.frames(25);
      await shoot('coop');
    });

    test('arcade power-ups', async ({ page }) => {
      const shoot = shooter(page, viewport);
      await tapStageMessages(page, 'expert');
      for (const kind of ['spree', 'haste', 'vision', 'magnet']) {
        const { seed, tick } = firstCatchOf(kind);
        const stage = await startMode(page, 'Arcade', seed);
        await stage.frames(tick + (kind === 'spree' ? 230 : 90));
        await shoot(kind);
      }
    });
  });
}

function tournamentOf(count, turns) {
  const players = Array.from({ length: count }, (_, at) => `Player ${at + 1}`);
  const log = [];
  while (log.length < turns) {
    const [match] = readyMatches(bracketOf({ players, log }));
    if (!match) break;
    const game = playGame(
      setupFor(nextTurnOf(match), log.length, false),
      createBot('regular', log.length)
    );
    log.push({
      type: 'turn',
      match: match.id,
      replay: encodeReplay(game),
      score: game.results[0].score
    });
  }
  return { byEvent: { none: { players, log, focus: log.at(-1).match, isOnDisplay: true } } };
}

test('a tournament', async ({ page, context }) => {
  const [tablet, wall] = [
    { width: 1180, height: 820 },
    { width: 1920, height: 1080 }
  ];
  const display = await context.newPage();
  await page.setViewportSize(tablet);
  await display.setViewportSize(wall);
  const [shoot, shootWall] = [shooter(page, tablet), shooter(display, wall)];
  await tapStageMessages(page);
  await page.goto('admin/');
  await openTab(page, 'Tournament');
  await field(page, 'Players').fill(
    'Players:\n1. Player One\n\n2. Player Two, Player Three\nplayer one\nA very long player name'
  );
  await button(page, 'Check the list').click();
  await shoot('roster');
  for (const [count, turns] of [
    [64, 200],
    [5, 99],
    [12, 22]
  ]) {
    await page.evaluate(
      (held) => localStorage.setItem('thrifty.tournament.1', JSON.stringify(held)),
      tournamentOf(count, turns)
    );
    await display.goto(count === 5 ? 'display/?stream' : 'display/');
    await shootWall(`tournament-${count}`, 1500);
  }
  await page.reload();
  await shoot('tournament-admin');
  await page.getByRole('button', { name: /^Play .*turn/ }).click();
  await shoot('tournament-ready');
  const stage = await takeOverFrames(page);
  await button(page, 'Start').click();
  await stage.frames(420);
  await shoot('tournament-turn', 200);
  await stage.frames(1);
  await shootWall('tournament-live', 600);
});
