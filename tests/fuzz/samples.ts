// Valid inputs, from which the fuzz starts.
import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { base32nopad } from '@scure/base';
import CRC32 from 'crc-32';
import { finish, takeOldData, write } from '$lib/thrifty/record/device-log';
import { writeBackup } from '$lib/thrifty/record/files';
import { draft } from '$lib/thrifty/record/kinds';
import { editPlayer, erasePlayer } from '$lib/thrifty/record/moderation';
import { recordContacts } from '$lib/thrifty/record/record-contact';
import { encodePacket } from '$lib/ui/codes/fountain';
import { checksumOf } from '$lib/ui/codes/frames';
import { eventWith, prizeWith } from '../support/events';
import {
  backupFrom,
  bundleOf,
  closeOn,
  handOver,
  joinedDevice,
  leadDevice,
  playOn
} from '../support/memory-device';

const stored = (name) => JSON.parse(readFileSync(`tests/stored/${name}.json`, 'utf8'));

export const REPLAYS = [...stored('replays-v1'), ...stored('replays-v1-modes')].map(
  ({ replay }) => replay
);
export const SHOWDOWNS = stored('replays-v2-showdown').map(({ replay }) => replay);
export const BACKUP = stored('backup-v1');
export const FULL_BACKUP = stored('backup-v1-progress');
export const PROGRESS = { format: 'thrifty-progress', version: 1, progress: FULL_BACKUP.progress };

export const EVENT = {
  ...eventWith(
    {
      dayStartsAt: 4,
      offers: ['thrifty', 'classic'],
      blockedWords: ['rival'],
      prize: prizeWith({ from: '2026-12-25T09:00' }),
      contact: { label: 'Email', consent: 'You may write to me.' }
    },
    { lines: { bust: 'Ouch' }, sponsor: { name: 'Acme', rate: 5, reward: 'points', points: 100 } }
  ),
  createdAt: Date.UTC(2026, 11, 1),
  revisions: { name: 1 },
  pictures: { revision: 1, byName: { logo: 'data:image/png;base64,AAAA' } },
  result: { closedAt: 1, closedOn: 'Tablet', winners: ['a'.repeat(24)], drawn: null, tickets: 3 }
};
export const PACK = { format: 'thrifty-event', version: 1, event: EVENT };

/** A record with nearly every kind of entry in it. */
async function busyRecord() {
  const laptop = await leadDevice({ ...EVENT, result: null }, 'Laptop', Date.UTC(2026, 11, 25, 12));
  const tablet = await joinedDevice(laptop, 'Tablet');
  const { run } = await playOn(tablet, 'Ann');
  await playOn(tablet, 'Bo');
  await editPlayer(tablet, run, { name: 'Anne', staff: false });
  await erasePlayer(tablet, 'Bo');
  await finish(tablet, 'staff');
  await handOver(tablet, laptop);
  await takeOldData(laptop, { tournament: FULL_BACKUP.tournament });
  await write(laptop, [draft('settings', { settings: { name: 'Fair' }, brand: { title: 'Go' } })]);
  await closeOn(laptop);
  await recordContacts(laptop, [{ id: run.id, to: '0123abcd', sealed: 'AAAA' }]);
  return JSON.parse(await backupFrom(laptop));
}
export const NEW_BACKUP = await busyRecord();

/** What a tablet shows as codes, and the backup of a device that has heard from it before. */
async function laterHandOver() {
  const laptop = await leadDevice({ ...EVENT, result: null }, 'Laptop', Date.UTC(2026, 11, 25, 12));
  const tablet = await joinedDevice(laptop, 'Tablet');
  const { run } = await playOn(tablet, 'Ann');
  await editPlayer(tablet, run, { name: 'Anne' });
  await recordContacts(tablet, [{ id: run.id, to: '0123abcd', sealed: 'AAAA' }]);
  await finish(tablet, 'staff');
  const bundle = await bundleOf(tablet, { heads: laptop.state.heads, picturesTag: [0, ''] });
  return { held: await backupFrom(laptop), sent: JSON.parse(writeBackup({ bundle })) };
}
export const HAND_OVER = await laterHandOver();

export const deflated = (text) => deflateRawSync(text);

/** QR parts with a right checksum round any bytes at all. */
export function partsOf(bytes, each = 400) {
  const id = (CRC32.buf(bytes) >>> 0).toString(36).toUpperCase();
  const count = Math.ceil(bytes.length / each) || 1;
  return Array.from({ length: count }, (_, at) => {
    const part = base32nopad.encode(bytes.subarray(at * each, (at + 1) * each));
    return `THRIFTY/1/${id}/${at}/${count}/${part}`;
  }).join('\n');
}

/** The same as a stream, which begins at frame 2 so that mixed frames are needed. */
export function streamOf(
  bytes,
  { each = 400, from = 2, count = Math.ceil(bytes.length / each) + 8 } = {}
) {
  return Array.from({ length: count }, (_, at) => {
    const packet = base32nopad.encode(encodePacket(bytes, each, from + at));
    const body = `THRIFTY/2/${checksumOf(bytes)}/${from + at}/${bytes.length}/${packet}`;
    return `${body}/${checksumOf(Buffer.from(body))}`;
  }).join('\n');
}
