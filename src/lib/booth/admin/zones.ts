import { deviceTimeZone } from '$lib/device/time-zone';

export function zoneOptions(current: string): [string, string][] {
  const zones = new Set([current, deviceTimeZone(), 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  return [...zones].sort().map((zone) => [zone, zone.replaceAll('_', ' ')]);
}

export const HOUR_OPTIONS = Array.from({ length: 24 }, (_, hour): [string, string] => [
  String(hour),
  hour === 0 ? 'Midnight' : `${hour}:00`
]);
