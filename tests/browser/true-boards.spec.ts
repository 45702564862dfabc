import stored from '../stored/replays-v1.json' with { type: 'json' };
import { expect, leaveInOutbox, scoreRows, test } from '../support/app';
import { runOf } from '../support/records';

test.use({ timezoneId: 'Europe/Berlin' });

async function leaveLastRun(page, fields) {
  const run = runOf({ name: 'Sam', score: 900, ...fields });
  await page.goto('board/');
  await leaveInOutbox(page, [{ run, replay: stored[0].replay }]);
  await page.evaluate(
    (lastRunId) => localStorage.setItem('thrifty.preferences.1', JSON.stringify({ lastRunId })),
    run.id
  );
}

test('the title counts a run with Assist as a score today', async ({ page }) => {
  const noon = Date.parse('2026-12-25T12:00:00+01:00');
  await page.clock.install({ time: noon });
  await leaveLastRun(page, { ruleset: 'v1-classic-assist', endedAt: noon });
  await page.goto('./');
  await expect(page.getByText('Today’s best with Assist').locator('..')).toContainText('Sam 900');
});

test('just after midnight, the board opens on the run that has just ended', async ({ page }) => {
  await page.clock.install({ time: Date.parse('2026-12-26T00:01:00+01:00') });
  await leaveLastRun(page, { endedAt: Date.parse('2026-12-25T23:59:00+01:00') });
  await page.reload();
  await expect(page.getByRole('radio', { name: 'This week' })).toBeChecked();
  await expect(scoreRows(page)).toHaveText([/Sam/]);
});
