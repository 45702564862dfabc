// The organiser's pages and the booth's screens, to be looked at. They land in test-results/screens.
import {
  ADMIN_PARTS,
  field,
  importBackup,
  join,
  openTab,
  startBooth,
  openAdmin
} from '../support/admin';
import { button, expect, fromMenu, test } from '../support/app';
import { eventWith } from '../support/events';
import { botRecord, oldBackup } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const event = eventWith(
  {
    prize: { name: 'The Golden Jersey', from: '', until: '', attempts: 3, places: 3 },
    contact: { label: 'Email', consent: 'The organiser may keep this to tell me if I win.' },
    asksAgeGroup: true
  },
  {
    tagline: 'Hall 4, stand 12',
    sponsor: { name: 'Sponsor', rate: 25, reward: 'points', points: 250 }
  }
);
const BOTS = ['novice', 'regular', 'still'];
const records = Array.from({ length: 60 }, (_, at) =>
  botRecord(
    BOTS[at % 3],
    at,
    {
      name: `${BOTS[at % 3]} bot ${at % 17}`,
      eventId: event.id,
      venue: 'booth',
      endedAt: Date.now() - at * 300_000
    },
    { sponsor: event.settings.brand.sponsor }
  )
);

for (const [width, height] of [
  [360, 640],
  [1180, 820],
  [1920, 1080]
]) {
  test(`booth at ${width}x${height}`, async ({ page, context }) => {
    const shoot = async (name, on = page, fullPage = false) => {
      await on.waitForTimeout(800);
      await on.screenshot({
        path: `test-results/screens/${width}x${height}-${name}.png`,
        fullPage
      });
    };
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => (Element.prototype.requestFullscreen = async () => {}));
    await tapStageMessages(page);
    await join(page, event);
    await importBackup(
      page,
      oldBackup({ event, devices: [{ id: records[0].run.deviceId, name: 'Left tablet' }] }, records)
    );
    await expect(page.getByText('Received 60 new runs')).toBeVisible();
    await shoot('admin-hand-over', page, true);
    for (const tab of ADMIN_PARTS) {
      await openTab(page, tab);
      await shoot(`admin-${tab.toLowerCase().replaceAll(' ', '-')}`, page, tab !== 'Runs');
      if (['Report', 'Poster'].includes(tab))
        await page.pdf({ path: `test-results/screens/${tab.toLowerCase()}.pdf` });
    }
    await startBooth(page);
    await shoot('booth-title');
    await fromMenu(page, 'Settings');
    await shoot('booth-settings');
    await button(page, 'Close').click();

    const display = await context.newPage();
    await display.setViewportSize({ width, height });
    await display.goto('display/');
    await shoot('display', display);
    const stage = await takeOverFrames(page);
    await button(page, 'Play').click();
    await field(page, 'Name').fill('Player One');
    await shoot('booth-entry');
    await button(page, 'Start').click();
    for (let step = 0; step < 14; step++) {
      await stage.frames(50);
      await page.waitForTimeout(110);
    }
    await shoot('display-live', display);
    await stage.until((status) => status.phase === 'done');
    await shoot('booth-over');
    await button(page, 'Save').click();
    await shoot('booth-board');
    await button(page, 'Done').click();
    await openAdmin(page);
    await shoot('booth-pin');
  });
}
