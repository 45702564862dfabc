import { exported, field, openTab, upload } from '../support/admin';
import { button, expect, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { region } from '../support/life';
import { dialog, startQuest, typeAmount } from '../support/quest';

test.use({ viewport: { width: 360, height: 640 }, timezoneId: 'UTC' });

test('a goal from its creation to being reached, and through a backup @long', async ({ page }) => {
  await page.clock.install({ time: new Date('2027-01-15T12:00Z') });
  await page.goto('quest/');
  await startQuest(page, '2000');
  const goals = region(page, 'Your goals');

  await button(page, 'Add a goal').click();
  await field(page, 'How much?').fill('600');
  await button(page, 'Set the goal').click();
  await expect(page.getByRole('alert')).toHaveText('Give your goal a name.');
  await field(page, 'What for?').fill('<b>Lisbon</b>');
  await field(page, 'By when?').fill('2027-01-15');
  await button(page, 'Set the goal').click();
  await expect(page.getByRole('alert')).toHaveText('Pick a date after today.');
  await field(page, 'By when?').fill('2027-07-15');
  await button(page, 'Set the goal').click();
  await expect(goals.getByRole('listitem')).toContainText(
    /<b>Lisbon<\/b>.*€0 of €600. Needs €100 a month until 15 Jul 2027/s
  );
  await expectAccessible(page);

  await typeAmount(page, 'Any amount', '300');
  await button(page, 'I moved it').click();
  await expect(goals).toContainText('€300 of €600. Needs €50 a month');
  await page.reload();
  await typeAmount(page, 'Any amount', '300');
  await expect(page.getByText('You pledged €300.00.')).toBeVisible();
  await expect(goals).toContainText('€300 of €600');
  await button(page, 'I moved it').click();
  await expect(dialog(page, 'Goal reached!')).toContainText('You have the €600');
  await button(page, 'Onward').click();
  await expect(goals).toContainText('Reached!');

  await openTab(page, 'Portfolio');
  await upload(page, 'Restore a backup', await exported(page, 'Make a backup'));
  await button(page, 'Restore').click();
  await expect(goals).toContainText('Reached!');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await button(page, 'Edit <b>Lisbon</b>').click();
  await button(page, 'Remove this goal').click();
  await expect(goals).toContainText('What are you saving for?');
});

test('a fight that is left alone goes on without animations, until a touch @long', async ({
  page
}) => {
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await page.clock.install();
  await page.goto('quest/');
  await startQuest(page, '');
  await page.clock.runFor(30_000);
  await expect(page.getByText(/^Bosses 1\//)).toBeVisible();
  await expect.poll(animations).toBe(0);
  await page.keyboard.press('Shift');
  await expect.poll(animations).toBeGreaterThan(0);
});
