// @wc-ignore-file
// Programs read this file, so it is the same in every language.
import Papa from 'papaparse';
import { shownTime } from '$lib/core/calendar';
import { GUEST } from '$lib/core/names';
import { scopeOf } from '$lib/thrifty/boards/standings';
import { claimCode } from '$lib/thrifty/boards/prize';
import { hasResult, type Run } from '$lib/thrifty/boards/run';
import type { Contact } from '$lib/thrifty/contacts/contact';

type Separator = ',' | ';';

/** Excel splits at semicolons wherever the comma is the decimal mark. */
export const separatorFor = (locale: string): Separator =>
  (1.5).toLocaleString(locale).includes(',') ? ';' : ',';

interface Sheet {
  timeZone: string;
  separator: Separator;
  deviceName: (id: string) => string;
  /** Only for the organiser's export, which also has the claim codes. */
  contacts?: Map<string, Contact>;
}

const COLUMNS = [
  'Name',
  'Score',
  'Ended',
  'Rounds cleared',
  'Pauses',
  'Device',
  'Played at',
  'Origin',
  'Rules',
  'Hidden',
  'Staff'
];
const PRIVATE_COLUMNS = [
  'Claim code (private)',
  'Contact (private)',
  'Consent given to',
  'Age group (private)'
];

/** CSV cannot mark a cell as text, so a spreadsheet would drop a phone number's first 0 or +. */
const keptAsText = (contact: string): string =>
  /^[+(\d][^@]*$/.test(contact) ? `tel:${contact}` : contact;

function privateCells(run: Run, given: Contact | undefined): string[] {
  if (!given) return [claimCode(run), '', '', ''];
  const wordings = [given.prize, given.marketing].flatMap((consent) => consent?.wording ?? []);
  return [
    claimCode(run),
    keptAsText(given.contact),
    [...new Set(wordings)].join('\n'),
    given.ageGroup
  ];
}

/** UTF-8 with a byte order mark and no `sep=` line, which is what Excel needs to keep accents. */
export function writeCsv(
  runs: Run[],
  { timeZone, separator, deviceName, contacts }: Sheet
): string {
  const yes = (is: boolean): string => (is ? 'yes' : 'no');
  const data = runs
    .filter(hasResult)
    .sort((a, b) => b.score - a.score || a.endedAt - b.endedAt)
    .map((run) => [
      run.name || GUEST,
      run.score,
      shownTime(run.endedAt, timeZone),
      run.outcomes.split('c').length - 1,
      run.pauses,
      deviceName(run.deviceId),
      run.venue,
      scopeOf(run).origin,
      run.ruleset,
      yes(run.hidden),
      yes(run.staff),
      ...(contacts ? privateCells(run, contacts.get(run.id)) : [])
    ]);
  const fields = contacts ? [...COLUMNS, ...PRIVATE_COLUMNS] : COLUMNS;
  // Papa's own pattern misses a formula that runs over several lines.
  return `\ufeff${Papa.unparse({ fields, data }, { delimiter: separator, escapeFormulae: /^[=+\-@\t\r]/ })}`;
}
