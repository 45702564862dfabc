import { Importer } from '$lib/booth/backup/importer.svelte';
import { AppError, fail } from '$lib/core/errors/error';
import { takeDeviceId } from '$lib/device/device-id';
import { builtInEvent } from '$lib/device/storage-name';
import { venue } from '$lib/event/venue.svelte';
import { addKeys } from '$lib/thrifty/contacts/keys';
import { ownDevice } from '$lib/thrifty/record/device-log';
import { readEventFile } from '$lib/thrifty/record/files';
import { withDatabase } from '$lib/thrifty/runs/database';
import { inRecord } from '$lib/thrifty/runs/record';
import { thisDevice } from '$lib/thrifty/runs/this-device';
import type { MoveMessage } from './move-messages';

/**
 * Makes this address the device that the old address was. It carries on the same log, so it is the
 * lead with no new appointment, and closing has no further device to wait for.
 */
export async function moveIn(offer: Extract<MoveMessage, { type: 'event' }>): Promise<void> {
  const { eventId } = readEventFile(offer.backup);
  if (eventId !== builtInEvent?.id) fail('move.otherEvent');
  const state = await withDatabase(({ logs }) => logs.get(eventId));
  // The old address did not hear that it had worked, and has sent the event again.
  const isRepeat = state?.secret === offer.secret;
  // Any page can open this one, so nothing may replace a device that is already in the event.
  if (state && ownDevice(state) && !isRepeat) fail('move.alreadyJoined');

  if (!venue.stored.current.isManaged) {
    takeDeviceId(offer.deviceId);
    thisDevice.update({ name: offer.deviceName });
  }
  const importer = new Importer();
  const secret = isRepeat ? undefined : offer.secret;
  await importer.start(new Blob([offer.backup]), { via: 'file', join: true, secret });
  if (importer.failure) throw new AppError(importer.failure.cause);
  await inRecord(async ({ state }) => addKeys(state, offer.secretKeys), eventId);
}
