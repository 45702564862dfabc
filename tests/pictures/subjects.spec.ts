// Each subject's screens, to look at in test-results/subjects.
import { SUBJECTS } from '$lib/thrifty/subjects/all';
import { join, openTab } from '../support/admin';
import { button, fromMoreGames, test } from '../support/app';
import { eventWith } from '../support/events';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

for (const subject of Object.keys(SUBJECTS)) {
  for (const [width, height] of [
    [360, 640],
    [1180, 820]
  ]) {
    test.describe(`${subject} ${width}x${height}`, () => {
      test.use({ viewport: { width, height }, hasTouch: true, serviceWorkers: 'block' });

      test('screens', async ({ page }) => {
        async function shoot(name) {
          await page.waitForTimeout(900);
          await page.screenshot({ path: `test-results/subjects/${subject}-${width}-${name}.png` });
        }
        async function start(act) {
          await page.goto('./?seed=4');
          const stage = await takeOverFrames(page);
          await act();
          return async (name, isReached) => {
            await stage.until(isReached);
            await stage.frames(14);
            await shoot(name);
          };
        }

        await tapStageMessages(page, 'regular');
        await join(page, eventWith({}, { subject }));
        await openTab(page, 'Subject');
        await shoot('0-set-up');
        let shootAt = await start(async () => {
          await shoot('1-title');
          await button(page, 'Play').click();
        });
        await shootAt('2-play', (status) => status.slots[2]);
        await shootAt('3-card', (status) => status.phase === 'card');
        await shootAt('4-final', (status) => status.round === 5 && status.slots[2]);
        await shootAt('5-over', (status) => status.phase === 'done');
        shootAt = await start(() => button(page, 'Showdown').click());
        await shootAt('6-showdown', (status) => status.round === 2 && status.slots[1]);
        await shootAt('7-showdown-card', (status) => status.phase === 'card');
        shootAt = await start(() => fromMoreGames(page, 'Arcade'));
        await shootAt('8-arcade', (status) => status.round === 4 && status.slots[2]);
        await page.addInitScript(() => (self.standIn = undefined));
        shootAt = await start(() => fromMoreGames(page, 'Arcade'));
        await shootAt('9-pick', (status) => status.phase === 'pick');
      });
    });
  }
}
