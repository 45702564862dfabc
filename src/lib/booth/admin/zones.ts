import { wallClock } from '$lib/core/calendar';
import { perLanguage } from '$lib/core/language';
import { deviceTimeZone } from '$lib/device/time-zone';

/** Browsers list these zones under names that the places no longer have. */
const RENAMED: Record<string, string> = {
  'Africa/Asmera': 'Africa/Asmara',
  'America/Coral_Harbour': 'America/Atikokan',
  'America/Godthab': 'America/Nuuk',
  'Asia/Calcutta': 'Asia/Kolkata',
  'Asia/Katmandu': 'Asia/Kathmandu',
  'Asia/Rangoon': 'Asia/Yangon',
  'Asia/Saigon': 'Asia/Ho_Chi_Minh',
  'Atlantic/Faeroe': 'Atlantic/Faroe',
  'Europe/Kiev': 'Europe/Kyiv',
  'Pacific/Enderbury': 'Pacific/Kanton',
  'Pacific/Ponape': 'Pacific/Pohnpei',
  'Pacific/Truk': 'Pacific/Chuuk'
};
const OLD_NAMES = new Map(Object.entries(RENAMED).map(([old, now]) => [now, old]));

export const zoneName = (zone: string): string => (RENAMED[zone] ?? zone).replaceAll('_', ' ');

const timeFormat = perLanguage(
  (locale) =>
    new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' })
);

/** The date and time that clocks in the zone show at `time`. */
export const timeText = (time: number, zone: string): string =>
  timeFormat().format(wallClock(time, zone));

/** Each zone once, under today's name. Its value is the old name, which every browser knows. */
export function zoneOptions(current: string): [string, string][] {
  const listed = [deviceTimeZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')];
  const zones = [...listed.map((zone) => OLD_NAMES.get(zone) ?? zone), current];
  const byName = new Map(zones.map((zone) => [zoneName(zone), zone]));
  return [...byName].sort().map(([name, zone]) => [zone, name]);
}

export const hourOptions = (): [string, string][] =>
  Array.from({ length: 24 }, (_, hour): [string, string] => [
    String(hour),
    hour === 0 ? 'Midnight' : `${hour}:00`
  ]);
