import { join, listed, openTab, setPin, toggle, unfold } from '../support/admin';
import { button, expect, scoreRows, test } from '../support/app';
import { closePrize, importRuns, runsBy } from '../support/display';
import { eventWith, prizeWith } from '../support/events';

test.use({ viewport: { width: 960, height: 540 } });

const onScreen = (page) => page.getByRole('region', { name: 'On screen' });

test('the best listed run is replayed, its name waits for approval, and hiding it ends it @long', async ({
  page,
  context
}) => {
  const event = eventWith({ approvesNames: true });
  const runs = runsBy(event, ['Staff', 'Daily', 'Ann', 'Bo']);
  runs[0].run.staff = true;
  runs[1].run.origin = 'daily';
  await context.clock.install();
  await join(page, event);
  await importRuns(page, event, runs);
  const tv = await context.newPage();
  await tv.goto('display/');
  await expect(scoreRows(tv)).toHaveText([/New player/, /New player/]);

  const waiting = listed(page, 'Names to approve');
  await waiting.filter({ hasText: 'Bo' }).getByRole('button', { name: 'Approve' }).click();
  await expect(scoreRows(tv)).toHaveText([/New player/, /Bo/]);
  await expect(async () => {
    await context.clock.fastForward(12_000);
    await expect(onScreen(tv)).toContainText(/#1 today in Classic\s*New player/, { timeout: 3000 });
  }).toPass();
  await waiting.filter({ hasText: 'Ann' }).getByRole('button', { name: 'Hide' }).click();
  await expect(onScreen(tv)).toBeHidden();
  await expect(tv.getByRole('timer')).toBeHidden();
  await expect(tv.getByText('New player')).toBeHidden();
});

test('a device with a PIN starts on the display, and Escape still asks for the PIN @long', async ({
  page
}) => {
  await join(page, eventWith());
  await openTab(page, 'Before the day');
  await setPin(page);
  await openTab(page, 'During the day');
  await unfold(page, 'Display');
  await toggle(page, 'Open the display when the app starts').check();
  await page.goto('./');
  await expect(page.getByText('First place is open')).toBeVisible();
  await expect(page).toHaveURL(/display/);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('PIN', { exact: true })).toBeVisible();
});

test('the ceremony goes from third to the draw, back a step, and on after a reload @long', async ({
  page
}) => {
  const event = eventWith({ prize: prizeWith() });
  await join(page, event);
  await importRuns(page, event, runsBy(event, ['Ann', 'Bo', 'Cy', 'Di']));
  await closePrize(page);
  await openTab(page, 'During the day');
  await unfold(page, 'Display');
  await page.getByRole('link', { name: 'Hold the ceremony for The Cup' }).click();
  const step = page.getByRole('region', { name: 'Ceremony' });
  await expect(step).toContainText('And the winners are');
  for (const [key, text] of [
    ['PageDown', /Third place\s*Cy/],
    ['Space', /Second place\s*Bo/],
    ['PageUp', /Third place\s*Cy/],
    ['ArrowRight', /Second place\s*Bo/]
  ]) {
    await page.keyboard.press(key);
    await expect(step).toContainText(text);
  }
  await button(page, 'Next step').click();
  await expect(page).toHaveURL(/step=place-1/);
  await page.reload();
  await expect(step).toContainText(/First place\s*Ann/);
  await expect(page.getByText(/Best round: [\d,]+ points in round \d/)).toBeVisible();
  await page.keyboard.press('Space');
  await expect(step).toContainText('And now the draw');
  await page.keyboard.press('Space');
  await expect(step).toContainText('Winner of the draw');
  await page.keyboard.press('Space');
  await expect(step).toContainText('Show your claim code to the staff');
  await expect(step).toContainText('The Cup');
});
