import { shortCode } from '$lib/core/short-code';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
import type { StoredEntry } from './entry';
import { entriesOf, type DataOf } from './kinds';

export interface Finish extends Pick<DataOf<'finish'>, 'hours'> {
  stamp: number;
}

/** A device that takes part in the event. */
export interface Device {
  /** Its writer id. One that has not been updated from version 1 has only its device id. */
  id: string;
  /** The id that its runs carry. Empty until it has introduced itself. */
  deviceId: string;
  name: string;
  /** The lead has heard from it. */
  isWelcomed: boolean;
  /** How far ahead of the lead's or the hub's its clock was, when they last compared. */
  aheadMs: number;
  /** By prize. */
  finishes: Record<string, Finish>;
}

export const unnamedDevice = (id: string): string => `Device ${shortCode(id).slice(0, 3)}`;
export const codeOfUnnamed = (name: string): string | undefined =>
  /^Device ([A-Z\d]{3})$/.exec(name)?.[1];

export function deriveDevices(entries: StoredEntry[]): Device[] {
  const devices = new Map<string, Device>();
  function note(id: string, changes: Partial<Device>): void {
    const blank = { id, deviceId: '', name: '', isWelcomed: false, aheadMs: 0, finishes: {} };
    devices.set(id, { ...(devices.get(id) ?? blank), ...changes });
  }

  const introductions = entriesOf('device', entries);
  const updated = new Set(introductions.map(({ data }) => data.deviceId));
  for (const { data } of entriesOf('event', entries))
    if (data.lead) note(data.lead.device, { name: data.lead.name });
  for (const { data } of entriesOf('welcome', entries)) {
    if (!data.isOld) note(data.device, { name: data.name, isWelcomed: true });
    else if (!updated.has(data.device))
      note(data.device, { name: data.name, deviceId: data.device });
  }
  for (const { writer, data } of introductions)
    note(writer, { name: data.name, deviceId: data.deviceId });
  for (const { data } of entriesOf('clock', entries))
    if (devices.has(data.device)) note(data.device, { aheadMs: data.aheadMs });

  const resumes = entriesOf('resume', entries).map(({ data }) => data);
  for (const { writer, stamp, data } of entriesOf('finish', entries)) {
    const isUndone = resumes.some(
      ({ prize, device, after }) => prize === data.prize && device === writer && after >= stamp
    );
    const finishes = devices.get(writer)?.finishes;
    if (finishes && !isUndone) finishes[data.prize] = { stamp, hours: data.hours };
  }
  return [...devices.values()]
    .map((device) => ({
      ...device,
      name: device.name || unnamedDevice(device.deviceId || device.id)
    }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Longer hours undo a finish that the device made because the hours had ended. */
export function hasFinished(device: Device | undefined, prize: PrizeRules): boolean {
  const finish = device?.finishes[prize.id];
  if (!finish?.hours) return !!finish;
  const { until, timeZone } = finish.hours;
  return timeZone === prize.timeZone && prize.until !== '' && prize.until <= until;
}
