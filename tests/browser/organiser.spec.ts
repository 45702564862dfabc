import { formatNumber } from '$lib/core/format';
import {
  createEvent,
  exported,
  field,
  importBackup,
  listed,
  openTab,
  playAtOnce,
  startBooth,
  toggle,
  unlock
} from '../support/admin';
import { button, expect, expectScreen, readTable, scoreRows, test } from '../support/app';
import { cameraArgs, filmCodes } from '../support/camera';
import { leaveContact } from '../support/contacts';
import { startDevice } from '../support/device';
import { shownFigures } from '../support/report';
import { tapStageMessages } from '../support/stepper';

/** One visitor, from the title to the title. Returns their claim code. */
async function takeTurn(page, name, { contact = '', answer = '' } = {}) {
  await playAtOnce(page);
  await expect(field(page, 'Name')).toHaveValue('');
  await field(page, 'Name').fill(name);
  if (contact) await leaveContact(page, contact);
  const [claim] = /\w{3}-\w{3}/.exec(
    await page.getByText('Your claim code').locator('..').textContent()
  );
  await button(page, 'Save').click();
  if (answer) await button(page, answer).click();
  await button(page, 'Done').click();
  await expectScreen(page, 'title');
  return claim;
}

test('an organiser’s whole day on two offline devices ends in one board, winners and a report @long', async ({
  site,
  faults
}, info) => {
  test.setTimeout(300_000);
  const filmFor = (name) => info.outputPath(`${name}.y4m`);
  async function switchOn(name, address) {
    const options = { args: cameraArgs(filmFor(name)), viewport: { width: 1024, height: 700 } };
    const { page } = await startDevice(info.outputPath(name), faults, options);
    await tapStageMessages(page, 'regular');
    await page.goto(site.url + address);
    return page;
  }
  const laptop = await switchOn('laptop', 'admin/');
  let tablet = await switchOn('tablet', 'admin/');
  for (const page of [laptop, tablet]) {
    await openTab(page, 'Before the day');
    await expect(page.getByText('Every file is stored')).toBeVisible();
  }
  site.stop();

  await test.step('the laptop creates the event, and the tablet joins by camera', async () => {
    await openTab(laptop, 'Set-up');
    await createEvent(laptop, 'Summer <Fair>');
    await openTab(laptop, 'Details to ask players for');
    await toggle(laptop, 'Contact details').check();
    await openTab(laptop, 'Before the day');
    await button(laptop, 'Show join code').click();
    await filmCodes(laptop, filmFor('tablet'));
    await button(laptop, 'Close').click();
    await button(tablet, 'Scan join code').click();
    await expect(tablet.getByText('This device has joined Summer <Fair>')).toBeVisible();
    await button(tablet, 'Close').click();
    await expect(tablet.getByText('does not know of this device yet')).toBeVisible();
    const eventCheck = (page) => listed(page, 'Checklist').filter({ hasText: 'same code' });
    await expect(eventCheck(tablet)).toHaveText(await eventCheck(laptop).textContent());
    await field(tablet, 'This device’s name').fill('Left tablet');
  });

  let annsClaim;
  await test.step('visitors play on both, and the tablet comes back from a restart in booth mode', async () => {
    for (const page of [tablet, laptop]) await startBooth(page);
    annsClaim = await takeTurn(tablet, 'Ann', { contact: 'ann@example.org' });
    await tablet.context().close();
    tablet = await switchOn('tablet', '');
    await takeTurn(tablet, 'ann', { answer: 'No, call me ann 2' });
    await takeTurn(laptop, 'Bo');
  });

  await test.step('staff hand the tablet’s runs to the laptop’s camera, one way', async () => {
    for (const page of [tablet, laptop]) await unlock(page);
    await expect(tablet.getByText('Not backed up from this device yet: 2 runs')).toBeVisible();
    await button(tablet, 'Hand over').click();
    await filmCodes(tablet, filmFor('laptop'));
    await button(laptop, 'Hand over').click();
    await expect(laptop.getByRole('dialog')).toContainText(
      'Everything from Left tablet is here. Received: 2 new runs.'
    );
    for (const page of [tablet, laptop]) await button(page, 'Close').click();
    await expect(listed(laptop, 'Devices').filter({ hasText: 'Left tablet' })).toContainText(
      'Not finished. Last heard'
    );
    expect(await readTable(laptop, 'details')).toEqual([]);
  });

  await test.step('the laptop edits a run, and reads the contact that came with the hand-over', async () => {
    await openTab(laptop, 'Runs');
    await listed(laptop, 'Runs')
      .filter({ hasText: 'ann 2' })
      .getByRole('button', { name: 'Rename' })
      .click();
    await field(laptop, 'New name').fill('Cy');
    await button(laptop, 'Save').click();
    await field(laptop, 'Find a name, score or claim code').fill(annsClaim.toLowerCase());
    await expect(listed(laptop, 'Runs')).toHaveText([/Ann/]);
    expect(await exported(tablet, 'Export backup')).not.toContain('ann@example.org');
    await expect(tablet.getByText('Not backed up')).toBeHidden();
    await openTab(laptop, 'Backup and spreadsheet');
    expect(await exported(laptop, 'Export CSV')).not.toContain('ann@example.org');
    await toggle(laptop, 'Organiser’s export').check();
    expect(await exported(laptop, 'Export CSV')).toContain(`${annsClaim},ann@example.org`);
  });

  await test.step('the prize board closes once, with a warning, and the report adds up', async () => {
    await openTab(laptop, 'After the day');
    await button(laptop, 'Close the prize').click();
    await expect(laptop.getByRole('dialog')).toContainText(/Left tablet.? has not finished/);
    await laptop.getByRole('radio', { name: 'Yes' }).check();
    await button(laptop, 'Close anyway').click();
    await expect(listed(laptop, 'Winners')).toHaveText([/#1/, /#2/, /#3/]);
    await expect(listed(laptop, 'Winners').filter({ hasText: 'Cy' }).first()).toContainText(
      /Left tablet\s+· \d pauses? · Renamed 1 time/
    );
    await expect(button(laptop, 'Close the prize')).toBeHidden();
    await button(laptop, 'Watch').first().click();
    await expect(laptop.getByText('Replay checked')).toBeVisible();
    await button(laptop, 'Close').click();
    await openTab(laptop, 'Report');
    expect((await shownFigures(laptop)).total).toMatchObject({ Plays: '3', Players: '3' });
  });

  await test.step('both devices show one and the same board', async () => {
    await openTab(laptop, 'During the day');
    await importBackup(tablet, await exported(laptop, 'Export backup'));
    await expect(tablet.getByText('Received 1 new run from')).toBeVisible();
    const runs = (await readTable(laptop, 'runs')).sort(
      (a, b) => b.score - a.score || a.endedAt - b.endedAt
    );
    expect(runs.map(({ name }) => name).sort()).toEqual(['Ann', 'Bo', 'Cy']);
    await laptop.goto(`${site.url}display/`);
    await tablet.getByRole('link', { name: 'Lock and go back' }).click();
    await expect(tablet.getByText('The Grand Prize is over')).toBeVisible();
    await tablet.getByRole('link', { name: 'Leaderboard' }).click();
    for (const page of [laptop, tablet]) {
      await expect(scoreRows(page)).toHaveText(
        runs.map(({ name, score }) => new RegExp(`${name}\\s*${formatNumber(score)}`))
      );
      await page.context().close();
    }
  });
});
