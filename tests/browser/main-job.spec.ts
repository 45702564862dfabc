import { formatNumber } from '$lib/core/format';
import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { gameScore } from '$lib/thrifty/rules/score';
import {
  button,
  expect,
  expectScreen,
  playOut,
  readTable,
  saveName,
  scoreRows,
  test
} from '../support/app';
import { startDevice } from '../support/device';
import { touchScreen } from '../support/touch';

// No test hook here: a real seed, real time and real touches.
test('install, lose the network, play by touch, save a name, restart, find the score', async ({
  site,
  faults
}, info) => {
  test.setTimeout(360_000);
  const phone = {
    hasTouch: true,
    isMobile: true
  };
  const first = await startDevice(info.outputPath('profile'), faults, phone);
  const { page } = first;
  await page.goto(site.url);
  await expect(page.getByText('Ready offline')).toBeVisible();
  const session = await first.context.newCDPSession(page);
  expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });

  site.stop();
  await page.reload();
  await button(page, 'Play').tap();
  await expectScreen(page, 'play');
  const touch = await touchScreen(page);
  let side = 1;
  await playOut(page, async () => {
    side = -side;
    await touch.drag(195 - side * 60, 195 + side * 60);
    await page.waitForTimeout(500);
  });
  await saveName(page, 'Zoë');

  const [{ replay }] = await readTable(page, 'replays');
  const game = verifyReplay(replay);
  expect(game.inputs.map(({ moves }) => moves.includes(-1) && moves.includes(1))).toEqual(
    Array(5).fill(true)
  );
  const score = formatNumber(gameScore(game.results));
  await first.context.close();

  const second = await startDevice(info.outputPath('profile'), faults, phone);
  await second.page.goto(site.url);
  await expect(second.page.getByText('Today’s best').locator('..')).toContainText(`Zoë ${score}`);
  await second.page.getByRole('link', { name: 'Leaderboard' }).tap();
  await expect(scoreRows(second.page)).toHaveText([new RegExp(`1\\s*Zoë\\s*${score}`)]);
  expect(await readTable(second.page, 'runs')).toMatchObject([{ name: 'Zoë', origin: 'fresh' }]);
  await second.context.close();
});
