import { shownDevice } from '$lib/booth/device-name';
import { plural } from '$lib/core/format';
import { isolated } from '$lib/core/names';
import { MAX_PAUSES, type Excusable } from '$lib/thrifty/boards/eligibility';
import type { WarningCode } from '$lib/thrifty/record/closing';
import type { Warning } from '$lib/thrifty/record/kinds';

const WARNINGS: Record<WarningCode, (device: string) => string> = {
  notFinished: (device) => `${device} has not finished, so it may have more runs.`,
  missing: (device) => `${device} has runs or edits that have not arrived here.`,
  notCheckedIn: (device) => `${device} has not checked in, so its runs may be missing.`,
  clock: (device) => `The clock of ${device} is wrong, so its runs may be in the wrong hours.`,
  refused: (device) => `Something from ${device} failed its checks, and does not count.`,
  absent: () => 'A device that took runs is not on the list.',
  hoursNotOver: () => 'The prize hours are not over yet.',
  uncounted: (device) => `A run from ${device} would have placed, but does not count.`,
  sameName: () => 'A name was used on several devices, and may stand for different people.',
  conflict: (device) => `There is another result, from ${device}.`,
  finalists: () => 'The runs that are here now would send other players to the final.',
  twoPrizes: () => 'One of the winners also holds another prize.',
  disqualified: () =>
    'One of the winners has been disqualified from another prize, and still holds this one.',
  late: () => 'The runs that are here now would give other winners.'
};

/** A result keeps its warnings, and a newer version may have had others. */
export function warningText({ code, device }: Warning): string {
  const text = Object.hasOwn(WARNINGS, code) ? WARNINGS[code as WarningCode] : null;
  return text
    ? text(isolated(shownDevice(device ?? '')))
    : `There was a warning with the code ${code}.`;
}

export const whyUncounted = (): Record<Excusable, string> => ({
  boothModeOff: 'Booth mode was off on its device.',
  hours: 'By its device’s clock, it began outside the prize hours.',
  pauses: `It was paused more than ${MAX_PAUSES} times.`,
  prizeOver: 'It began after its device had finished, or the prize had closed.',
  noAttempt: 'It was played without using an attempt.'
});

export function clockText(aheadMs: number): string {
  const minutes = Math.round(Math.abs(aheadMs) / 60_000);
  const hours = Math.round(minutes / 60);
  if (aheadMs > 0)
    return minutes < 120
      ? plural(minutes, ['Its clock was # minute ahead.', 'Its clock was # minutes ahead.'])
      : plural(hours, ['Its clock was # hour ahead.', 'Its clock was # hours ahead.']);
  return minutes < 120
    ? plural(minutes, ['Its clock was # minute behind.', 'Its clock was # minutes behind.'])
    : plural(hours, ['Its clock was # hour behind.', 'Its clock was # hours behind.']);
}
