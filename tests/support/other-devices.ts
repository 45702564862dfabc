// Devices in memory, which exchange backups with the device in the browser.
import { checkBundle } from '$lib/thrifty/record/bundle';
import { introduce, receive } from '$lib/thrifty/record/device-log';
import { readEventFile } from '$lib/thrifty/record/files';
import { enter, exported, importBackup, join, openTab } from './admin';
import { expect } from './app';
import { backupFrom, newDevice } from './memory-device';

/** Makes the page the lead of `event`, as "Laptop". Resolves to a device for each of `names`. */
export async function leadWith(page, event, ...names) {
  await join(page, event);
  await enter(page, 'This device’s name', 'Laptop');
  await exported(page, 'Export event pack');
  await openTab(page, 'During the day');
  const { bundle } = readEventFile(await exported(page, 'Export backup'));
  const devices = names.map((name) => newDevice(event.id, name));
  for (const device of devices) {
    await receive(device, checkBundle(bundle, {}), 'file');
    await introduce(device);
  }
  return devices;
}

export async function importFrom(page, ...devices) {
  for (const device of devices) {
    await importBackup(page, await backupFrom(device));
    await expect(page.getByRole('status').filter({ hasText: 'Received' })).toContainText(
      device.self.name
    );
  }
}
