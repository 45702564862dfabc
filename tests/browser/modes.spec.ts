import { ACTIONS } from '$lib/thrifty/rules/actions';
import { openRound } from '$lib/thrifty/rules/game';
import { newSetup } from '$lib/thrifty/rules/setup';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { field, join, openTab, startBooth, toggle } from '../support/admin';
import {
  button,
  expect,
  expectScreen,
  leaveInOutbox,
  readTable,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith } from '../support/events';
import { plugInPads } from '../support/pads';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';
import { touchScreen } from '../support/touch';

test.use({ hasTouch: true });

async function startMode(page, name) {
  await button(page, 'More games').click();
  const stage = await takeOverFrames(page);
  await button(page, name).click();
  await expect(page.getByRole('timer')).toBeVisible();
  return stage;
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function finish(page, stage) {
  await stage.until((status) => status.phase === 'done');
  await expectScreen(page, 'over');
  await expect.poll(() => readTable(page, 'replays')).toHaveLength(1);
  return verifyReplay((await readTable(page, 'replays'))[0].replay);
}

test('in co-op one thumb steers while the other decides, and so do two keys or two pads @long', async ({
  page
}) => {
  await page.setViewportSize({ width: 1024, height: 640 });
  await tapStageMessages(page);
  const pads = await plugInPads(page, 2);
  await page.goto('./?seed=4');
  const stage = await startMode(page, 'Co-op');
  const { fingers } = await touchScreen(page);
  const budget = page.getByRole('meter', { name: 'Budget' });
  const nextCatch = async () => {
    const x = await stage.until((status) => status.held);
    await expect(button(page, 'Buy')).toBeEnabled();
    return { x, ...(await stage.status()) };
  };

  const thumb = { id: 0, x: 150, y: 500 };
  await fingers('touchStart', thumb);
  const first = await nextCatch();
  await expectAccessible(page);
  const other = { id: 1, ...(await centreOf(button(page, 'Buy'))) };
  await fingers('touchStart', thumb, other);
  await fingers('touchMove', { ...thumb, x: 180 }, other);
  expect(await stage.frames(3)).toBeGreaterThan(first.x);
  await expect(budget).toHaveAttribute('aria-valuenow', String(4500 - first.held.price));
  await fingers('touchEnd');

  const rejections = [
    async () =>
      fingers('touchStart', { id: 0, ...(await centreOf(button(page, 'Reject'))) }).then(() =>
        fingers('touchEnd')
      ),
    () => page.keyboard.press('ArrowDown'),
    async () => {
      await pads.connect();
      await pads.press(1, 'Left');
      await pads.press(1, 'Back');
    }
  ];
  for (const reject of rejections) {
    const { x, remaining } = await nextCatch();
    await reject();
    expect(await stage.frames(2)).toBe(x);
    expect(await stage.status()).toMatchObject({ held: null, remaining, paused: false });
  }
  const { x } = await nextCatch();
  await pads.press(1, 'Confirm');
  await pads.press(0, 'Left');
  expect(await stage.frames(2)).toBeLessThan(x);

  const { inputs, setup } = await finish(page, stage);
  const { approve, reject } = ACTIONS;
  expect(setup.options.mode).toBe('coop');
  expect(inputs.flatMap(({ actions }) => actions.map(({ kind }) => kind))).toEqual([
    approve,
    reject,
    reject,
    reject,
    approve
  ]);
});

test('agents are picked each round, and abilities answer to a tap, a key and a pad @long', async ({
  page
}) => {
  await tapStageMessages(page);
  const pads = await plugInPads(page, 1);
  await page.goto('./?seed=4');
  const stage = await startMode(page, 'Arcade');
  const pick = async (choose) => {
    await stage.until((status) => status.phase === 'pick');
    await expect(button(page, 'Raze')).toBeEnabled();
    await choose();
    await expect(button(page, 'Raze')).toBeHidden();
  };

  await pick(() => button(page, 'Raze').tap());
  // The quick start brings the first drop to a height of 224 in this many frames.
  await stage.frames(31);
  const [drop] = openRound(newSetup(4, { mode: 'arcade' }), 0).drops;
  const box = await page.locator('canvas').boundingBox();
  const scale = box.height / 720;
  await page.touchscreen.tap(
    box.x + box.width / 2 + (drop.x / 180 - 240) * scale,
    box.y + 224 * scale
  );
  await stage.frames(1);
  await button(page, 'Blast, 2 left').tap();
  await stage.frames(1);
  await expect(button(page, 'Blast, 1 left')).toBeVisible();

  await pick(async () => {
    for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  });
  await stage.frames(80);
  await page.keyboard.press('Space');
  expect(await stage.frames(8)).toBe(436);
  await expect(button(page, 'Dash, 0 left')).toBeDisabled();

  await pads.connect();
  await pick(async () => {
    for (const name of ['Right', 'Confirm']) await pads.press(0, name);
  });
  await stage.frames(150);
  await pads.press(0, 'Confirm');
  await stage.frames(1);
  await expect(button(page, 'Teleport, 1 left')).toBeVisible();
  await pick(() => button(page, 'Sage').tap());
  await pick(() => expectAccessible(page).then(() => page.keyboard.press('Enter')));

  const { inputs } = await finish(page, stage);
  expect(inputs.map(({ actions }) => actions[0].target)).toEqual([3, 0, 1, 2, 2]);
  expect(inputs[0].actions[1]).toMatchObject({ kind: ACTIONS.ability, target: 0 });
});

test('a mode has its own board, lowest first in Eco, and the organiser chooses which are offered @long', async ({
  page
}) => {
  const event = eventWith({ allowsRetries: true });
  await tapStageMessages(page, 'expert');
  await join(page, event);
  await openTab(page, 'Games');
  await toggle(page, 'Survival').uncheck();
  await startBooth(page);
  const rival = botRecord(
    'novice',
    2,
    { name: 'Dear', eventId: event.id, origin: 'test' },
    { mode: 'eco' }
  );
  await leaveInOutbox(page, [rival]);
  await page.goto('./?seed=2');
  await button(page, 'More games').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(9);
  await expect(button(page, 'Survival')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Close').click();

  const stage = await startMode(page, 'Eco Speed Run');
  await stage.until((status) => status.phase === 'done');
  await expect(
    page.getByRole('region', { name: 'Next goal' }).getByText('Now try to beat')
  ).toBeVisible();
  await saveName(page, 'Cheap');
  await expect(scoreRows(page)).toHaveText([/Cheap/, /Dear/]);
  await field(page, 'Board').selectOption('Classic');
  await expect(page.getByText('No scores yet')).toBeVisible();
});
