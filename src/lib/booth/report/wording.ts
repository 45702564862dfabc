// The report and the workbook name and explain each figure in the same words.
import { zoneName } from '$lib/booth/admin/zones';
import type { Calendar } from '$lib/core/calendar';
import { formatDay, formatNumber, formatPercent } from '$lib/core/format';
import { locale } from '$lib/core/language';
import { minutesOf, returnRateOf, type Figures, type NotAPlay } from '$lib/thrifty/boards/report';

type Value = number | { share: number } | null;

export interface Figure {
  name: string;
  /** A shorter name, for the top of a column. */
  column: string;
  meaning: (total: Figures) => string;
  /** Null where there is nothing to work it out from. */
  value: (figures: Figures) => Value;
}

const ofPlays = (): Figure[] => [
  {
    name: /* @wc-context: count */ 'Plays',
    column: /* @wc-context: count */ 'Plays',
    meaning: ({ guestPlays }) =>
      guestPlays === 0
        ? 'Games played to the end.'
        : `Games played to the end. Guests, who gave no name, played ${formatNumber(guestPlays)} of them.`,
    value: ({ plays }) => plays
  },
  {
    name: 'Players',
    column: 'Players',
    meaning: () => 'Different names given for those plays. Guests are not counted.',
    value: ({ players }) => players
  },
  {
    name: 'Minutes played',
    column: 'Minutes',
    meaning: () => 'Time on the game’s clock, without pauses or the breaks between rounds.',
    value: minutesOf
  },
  {
    name: 'Return rate',
    column: 'Return rate',
    meaning: ({ returning, players }) =>
      `Players who played more than once: ${formatNumber(returning)} of ${formatNumber(players)}.`,
    value: (figures) => (figures.players > 0 ? { share: returnRateOf(figures) } : null)
  }
];

const ofConsents = (): Figure[] => [
  {
    name: 'Prize consents',
    column: 'Prize consents',
    meaning: () => 'Different contacts that were given to enter a prize.',
    value: ({ prizeConsents }) => prizeConsents
  },
  {
    name: 'Marketing consents',
    column: 'Marketing consents',
    meaning: () => 'Different contacts whose owners agreed to marketing.',
    value: ({ marketingConsents }) => marketingConsents
  }
];

/** Where the consents cannot be counted, they give the reason and no number, because 0 would be untrue. */
export function figuresShown(whyNoConsents: string): Figure[] {
  const unknown = { meaning: () => whyNoConsents, value: () => null };
  return [
    ...ofPlays(),
    ...ofConsents().map((figure) => (whyNoConsents ? { ...figure, ...unknown } : figure))
  ];
}

export function valueText(value: Value): string {
  if (value === null) return '–';
  return typeof value === 'number' ? formatNumber(value) : formatPercent(value.share);
}

export const howItCounts = (): string =>
  [
    'Plays leave out staff, hidden, test and erased runs, retries and tournament turns.',
    'A player counts on each day and device on which they played, so those rows can add up to more than the total.',
    'A consent counts where it was first given. Minutes are rounded.'
  ].join(' ');

export const calendarText = ({ dayStartsAt, timeZone }: Calendar): string =>
  `Times are in ${zoneName(timeZone)}, and a day starts at ${dayStartsAt}:00.`;

export const notAPlayText = (why: NotAPlay): string =>
  ({
    unfinished: 'It was not played to the end.',
    test: 'It was a test.',
    retry: 'It was a retry of a round or of the daily deal.',
    staff: 'It was played by staff.',
    hidden: 'The organiser hid it.'
  })[why];

export const dayText = (day: string): string =>
  formatDay(day, { weekday: 'short', day: 'numeric', month: 'short', year: 'numeric' });

/** `days` are in order. */
export function datesText(days: string[]): string {
  if (days.length === 0) return 'Nobody has played yet.';
  const [first, last] = [days[0], days[days.length - 1]].map((day) => new Date(day));
  return new Intl.DateTimeFormat(locale(), { dateStyle: 'long', timeZone: 'UTC' }).formatRange(
    first,
    last
  );
}
