import { claimCode } from '$lib/thrifty/boards/prize';
import { field, join, listed, openTab, playAtOnce, startBooth } from '../support/admin';
import { button, expect, leaveInOutbox, readTable, test } from '../support/app';
import { expectAccessible } from '../support/axe';
import { eventWith, prizeWith } from '../support/events';
import { botRecord } from '../support/records';
import { takeOverFrames, tapStageMessages } from '../support/stepper';

test.use({ viewport: { width: 1180, height: 820 } });

const dialog = (page) => page.getByRole('dialog');
const twoPrizes = (main, day) =>
  eventWith({
    prize: prizeWith({ places: 1, draw: false, ...main }),
    morePrizes: {
      day: prizeWith({
        name: 'Day prize',
        until: '2090-01-02T17:30',
        places: 1,
        draw: false,
        ...day
      })
    }
  });

/** Ann, Bo and Cy have played here, and rank in that order. */
async function openWithRuns(page, event, address = 'admin/') {
  await join(page, event, address);
  const { facts } = (await readTable(page, 'logs')).find(({ eventId }) => eventId === event.id);
  const here = { eventId: event.id, deviceId: facts.devices[0].deviceId, venue: 'booth' };
  const records = [1, 2, 3]
    .map((seed) => botRecord('expert', seed, here))
    .sort((a, b) => b.run.score - a.run.score);
  for (const [at, name] of ['Ann', 'Bo', 'Cy'].entries()) records[at].run.name = name;
  await leaveInOutbox(page, records);
  await page.reload();
  await openTab(page, 'After the day');
  await expect(listed(page, 'Prize board')).toHaveCount(3);
  return records.map(({ run }) => run);
}

async function close(page) {
  await button(page, 'Close the prize').click();
  await button(page, /Close anyway|Close now/).click();
}

test('a series is added at once, and hours that make no sense are refused @long', async ({
  page
}) => {
  await join(page, eventWith({ prize: prizeWith() }));
  await openTab(page, 'Prize');
  await button(page, 'Add more prizes').click();
  await field(page, 'First day').fill('2027-03-27');
  await field(page, 'Last day').fill('2027-03-26');
  await expect(dialog(page)).toContainText('The last day must not be before');
  await field(page, 'Last day').fill('2027-03-28');
  await expectAccessible(page);
  await button(page, 'Add 2 prizes').click();

  await button(page, 'Daily prize, 28 Mar').click();
  await field(page, 'From').fill('2027-03-28T02:30');
  await expect(page.getByRole('alert')).toContainText('the clocks go forward');
  await field(page, 'From').fill('2027-03-29T09:00');
  await expect(page.getByRole('alert')).toContainText('Not saved. The hours must end after');
  await field(page, 'Until').fill('2027-03-29T12:00');
  await expect(page.getByRole('alert')).toBeHidden();
  await page.reload();
  await openTab(page, 'Prize');
  await expect(page.getByText('between 09:00 on 29 March and 12:00 on 29 March')).toBeVisible();
  await expect(page.getByText('between 09:00 on 27 March and 18:00 on 27 March')).toBeVisible();
});

test('a disqualified winner is replaced, the codes say so, and nobody wins twice @long', async ({
  page
}) => {
  const [ann, bo] = await openWithRuns(page, twoPrizes());
  await close(page);
  await button(page, 'Update').click();
  await field(page, 'Status').selectOption('Disqualified');
  await expect(button(page, 'Save')).toBeDisabled();
  await field(page, 'Reason').fill('<b>Works here</b>');
  await expectAccessible(page);
  await button(page, 'Save').click();
  await expect(listed(page, 'Winners')).toHaveText([/#1\s*Bo/]);
  await expect(listed(page, 'Lost the prize')).toHaveText([/Ann.*Disqualified: <b>Works here/s]);
  await field(page, 'Check a claim code').fill(claimCode(bo));
  await expect(page.getByText(/It has won place 1 in .?Day prize/)).toBeVisible();
  await field(page, 'Check a claim code').fill(claimCode(ann));
  await expect(page.getByText('because it was disqualified')).toBeVisible();

  await field(page, 'Prize').selectOption('main');
  await expect(listed(page, 'Prize board')).toHaveText([/Cy/]);
  await expect(page.getByText(/were disqualified, and cannot win: .?Ann/)).toBeVisible();
  await expect(page.getByText(/are passed over: .?Bo/)).toBeVisible();
});

test('the second on the board wins the prize by winning its final @long', async ({ page }) => {
  await tapStageMessages(page, 'regular');
  const prize = prizeWith({ places: 1, finalists: 2, draw: false });
  await openWithRuns(page, eventWith({ prize }), 'admin/?seed=3');
  await button(page, 'Start the final').click();
  await button(dialog(page), 'Start the final').click();
  for (const name of ['Ann', 'Bo', 'Bo', 'Ann']) {
    await page.evaluate((bot) => (self.standIn = bot), name === 'Bo' ? 'expert' : 'still');
    await button(page, `Play ${name}’s turn`).click();
    await expect(button(page, 'Start')).toBeVisible();
    const stage = await takeOverFrames(page);
    await button(page, 'Start').click();
    await stage.until((status) => status.phase === 'done').catch(() => 'its worker has closed');
    await expect(dialog(page)).toBeHidden();
  }
  await page.reload();
  await button(page, 'Go to the prize').click();
  await close(page);
  await expect(listed(page, 'Winners')).toHaveText([/#1\s*Bo/]);
});

test('with no attempt left for one prize, a run still counts for the other @long', async ({
  page
}) => {
  await tapStageMessages(page);
  await join(page, twoPrizes({}, { attempts: 1 }));
  await startBooth(page);
  await expect(
    page.getByText('Play for Day prize and The Cup! Day prize ends at 17:30 on 2 January.')
  ).toBeVisible();
  async function giveName() {
    await button(page, 'Play').click();
    await field(page, 'Name').fill('Ann');
    await button(page, 'Start').click();
  }
  await playAtOnce(page, giveName);
  await button(page, 'Home').click();
  await giveName();
  await button(page, 'Yes, that’s me').click();
  await expect(dialog(page)).toContainText('This run can still win The Cup.');
  await playAtOnce(page, () => button(page, 'Play anyway').click());
  await expect(page.getByText('It counts for The Cup.')).toBeVisible();
  await button(page, 'Save').click();
  await expect(page.getByText('You are #1 of 1 for The Cup.')).toBeVisible();
  await expect(page.getByText(/You are .* for Day prize/)).toBeHidden();
});

test('a winner who plays on is told that they cannot win another prize @long', async ({ page }) => {
  await tapStageMessages(page);
  await openWithRuns(page, twoPrizes());
  await close(page);
  await expect(listed(page, 'Winners')).toHaveText([/Ann/]);
  await startBooth(page);
  await playAtOnce(page);
  await field(page, 'Name').fill('Ann');
  await button(page, 'Save').click();
  await button(page, 'Yes, that’s me').click();
  await expect(
    page.getByText('Ann has won a prize already, so cannot also win The Cup.')
  ).toBeVisible();
});
