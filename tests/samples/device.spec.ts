// Uses one device for everything that it can store, and keeps what it then holds in tests/stored/.
import { readFileSync, rmSync } from 'node:fs';
import { edited, erased } from '$lib/thrifty/boards/run';
import {
  enter,
  exported,
  field,
  importBackup,
  join,
  openTab,
  playAtOnce,
  startBooth,
  signIn
} from '../support/admin';
import { button, expect, expectScreen, saveName, scoreRows, test } from '../support/app';
import { leaveContact } from '../support/contacts';
import { eventWith, prizeWith } from '../support/events';
import { newFolder, spawnHub, TOKEN } from '../support/hub';
import { botRecord, oldBackup } from '../support/records';
import { playRecklessly } from '../support/riskbag';
import { takeOverFrames, tapStageMessages } from '../support/stepper';
import { keepDatabase, keepSample } from './keep';

const event = eventWith({
  prize: prizeWith(),
  contact: { label: 'Email', consent: 'You may write to me.' }
});

function otherTabletsBackup() {
  const [ann, again, hidden, gone] = ['Ann', 'Ann', 'Bo', 'Cy'].map((name, seed) =>
    botRecord('novice', seed, { name, eventId: event.id, venue: 'booth' })
  );
  const { tournament } = JSON.parse(readFileSync('tests/stored/backup-v1-progress.json', 'utf8'));
  const devices = [{ id: ann.run.deviceId, name: 'Other tablet' }];
  return oldBackup({ event, devices, madeAt: Date.now(), tournament }, [
    ann,
    again,
    { ...hidden, run: edited(hidden.run, 'hidden', true) },
    erased(gone.run)
  ]);
}

async function playAtHome(page) {
  await page.goto('');
  await playAtOnce(page);
  await saveName(page, 'Zoë');
  await button(page, 'Home').click();
  await button(page, 'Daily').click();
  const stage = await takeOverFrames(page);
  await page.getByRole('dialog').getByRole('button', { name: /^Play/ }).click();
  await stage.until((status) => status.phase === 'done');
  await expectScreen(page, 'over');
  await expect(page.getByText('1-day streak').first()).toBeVisible();

  await page.goto('riskbag/?speed=50');
  await button(page, 'Quick match').click();
  await playRecklessly(page);
  await button(page, 'Rematch').click();
  await expect(page.getByRole('heading', { name: 'Round 1' })).toBeVisible();
}

async function setUpEvent(page, hub) {
  await join(page, { ...eventWith({ name: 'Last year’s' }), id: 'f'.repeat(24) });
  await join(page, event);
  await enter(page, 'This device’s name', 'Front desk');
  await importBackup(page, otherTabletsBackup());
  await expect(page.getByText('4 new')).toBeVisible();
  await exported(page, 'Export backup');
  await openTab(page, 'Hub');
  await enter(page, 'Hub address', hub.url);
  await signIn(page, TOKEN);

  await page.goto('riskbag/?room=ABCDE');
  await field(page, 'Your name').fill('Ana');
  await button(page, 'Create a room').click();
  await expect(page.getByRole('heading', { name: /Room code/ })).toBeVisible();
  await page.goto('admin/');
  await startBooth(page);
}

test.use({ serviceWorkers: 'block' });

test('a device that has been used for everything', async ({ page }) => {
  const data = newFolder();
  const hub = await spawnHub({ data });
  try {
    await tapStageMessages(page, 'regular');
    await playAtHome(page);
    await setUpEvent(page, hub);
    await playAtOnce(page);
    await leaveContact(page, 'sam@example.org');
    await saveName(page, 'Sam');
    await field(page, 'Where').selectOption('Event');
    await expect(scoreRows(page)).toHaveText([/Sam/, /Ann/]);
    await button(page, 'Done').click();
    for (const name of ['thrifty', 'thrifty-booth', 'thrifty-hub']) await keepDatabase(page, name);

    // With the database failing, the last run stays in the outbox.
    await page.evaluate(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('Full', 'QuotaExceededError');
      };
    });
    await playAtOnce(page);
    await saveName(page, 'Late');
    keepSample('local-storage-v1', await page.evaluate(() => JSON.stringify(localStorage)));
  } finally {
    await hub.stop();
    rmSync(data, { recursive: true });
  }
});
