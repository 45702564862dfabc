import { rmSync } from 'node:fs';
import { backupOfRuns, field, importBackup, join, openTab, unfold } from './admin';
import { button, expect } from './app';
import { newFolder, spawnHub, TOKEN } from './hub';
import { botRecord } from './records';

/** One booth run for each name, best first. `optionsOf` gives the game of each. */
export function runsBy(event, names, optionsOf = () => ({})) {
  const fields = { eventId: event.id, venue: 'booth' };
  return names
    .map((_, at) => botRecord('regular', at + 1, fields, optionsOf(at)))
    .sort((a, b) => b.run.score - a.run.score)
    .map((record, at) => ({ ...record, run: { ...record.run, name: names[at] } }));
}

export async function importRuns(page, event, records) {
  await importBackup(page, backupOfRuns(event, records));
  await expect(page.getByText(`${records.length} new`)).toBeVisible();
}

export async function closePrize(page) {
  await openTab(page, 'After the day');
  await button(page, 'Close the prize').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('Yes', { exact: true }).click();
  await dialog.getByRole('button', { name: /^Close / }).click();
  await expect(button(page, 'Reopen the prize')).toBeVisible();
}

/** A Playwright fixture. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
export async function hubFixture({}, use) {
  const data = newFolder();
  const hub = await spawnHub({ data });
  await use(hub);
  await hub.stop();
  rmSync(data, { recursive: true });
}

/** Joins `event` as the hub's organiser, and resolves to a watch link. */
export async function watchLinkFrom(page, hub, event) {
  await join(page, event, `${hub.url}admin/`);
  await openTab(page, 'Hub');
  await field(page, 'Organiser token').fill(TOKEN);
  await button(page, 'Sign in').click();
  await expect(page.getByText('The hub has all of this event’s runs')).toBeVisible();
  await openTab(page, 'During the day');
  await unfold(page, 'Display');
  await button(page, 'Make a watch link').click();
  return field(page, 'Watch link').inputValue();
}
