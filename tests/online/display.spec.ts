import { button, expect, scoreRows, test as base, watchForFaults } from '../support/app';
import { hubFixture, importRuns, runsBy, watchLinkFrom } from '../support/display';
import { eventWith } from '../support/events';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

const test = base.extend({ hub: hubFixture });

test('a watch link shows the scores and a live game in an empty browser, with no click @long', async ({
  page,
  browser,
  hub,
  faults
}) => {
  const event = eventWith({}, { title: 'Fair Play' });
  await tapStageMessages(page);
  const link = await watchLinkFrom(page, hub, event);
  await importRuns(page, event, runsBy(event, ['Ann', 'Bo']));

  const context = await browser.newContext({ serviceWorkers: 'block' });
  watchForFaults(context, faults);
  const tv = await context.newPage();
  await tv.goto(link);
  await expect(tv).toHaveTitle('Display · Fair Play');
  await expect(scoreRows(tv)).toHaveText([/Ann/, /Bo/]);
  await expect(tv.getByText('Scores arrive live from the hub.')).toBeVisible();

  await page.goto(hub.url);
  const stage = await takeOverFrames(page);
  await button(page, 'Play').click();
  await stage.until((status) => status.round === 2 && status.slots[1]);
  const squadOf = (window) =>
    window.getByRole('list', { name: 'Squad' }).textContent({ timeout: 500 });
  await expect(async () => {
    await stage.frames(1);
    expect(await squadOf(tv)).toBe(await squadOf(page));
    await expect(tv.getByText('Live', { exact: true })).toBeVisible({ timeout: 500 });
  }).toPass({ intervals: [120], timeout: 30_000 });

  await hub.stop();
  await expect(tv.getByText('The hub is out of reach.')).toBeVisible();
  await context.close();
});
