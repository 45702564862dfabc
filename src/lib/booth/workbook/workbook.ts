// The sheets of an event's workbook.
import { statusText } from '$lib/booth/prizes/claims';
import type { Consenting } from '$lib/booth/report/consenting';
import type { EventSummary } from '$lib/booth/report/event-summary';
import { calendarText, figuresShown, howItCounts, notAPlayText } from '$lib/booth/report/wording';
import { dayOf, wallClock } from '$lib/core/calendar';
import { playerKey, shownName } from '$lib/core/names';
import { ageGroupText } from '$lib/event/age-groups';
import { claimCode } from '$lib/thrifty/boards/prize';
import { whyNotAPlay, type Part } from '$lib/thrifty/boards/report';
import type { Run } from '$lib/thrifty/boards/run';
import { rulesetName } from '$lib/thrifty/mode-text';
import { rulesetById } from '$lib/thrifty/rules/ruleset';
import { prizeVerdicts, verdict } from './verdicts';
import { sheetOf, writeXlsx, type Cell, type Column, type Sheet } from './xlsx';

const column = <Row>(title: string, width: number, cell: (row: Row) => Cell): Column<Row> => ({
  title,
  width,
  cell
});

function timeCell({ calendar }: EventSummary, time: number | null | undefined): Cell {
  return typeof time === 'number' ? { time: wallClock(time, calendar.timeZone) } : null;
}

const dayCell = (day: string): Cell => ({ day: Date.parse(day) });

function summarySheet({ facts, report, whyNoConsents, calendar }: EventSummary): Sheet {
  const figures = figuresShown(whyNoConsents).map(({ name, value, meaning }) => [
    name,
    value(report.total),
    meaning(report.total)
  ]);
  const notes = [
    ['Event', null, facts.event?.settings.name ?? null],
    [/* @wc-context: method */ 'Counting', null, howItCounts()],
    ['Dates', null, calendarText(calendar)],
    ['Comment', null, facts.comment ?? null]
  ];
  const rows = [['Figure', 'Value', 'What it counts'], ...figures, ...notes];
  return { name: 'Summary', widths: [22, 10, 100], rows };
}

function breakdownSheets({ report, whyNoConsents }: EventSummary): Sheet[] {
  const figures = figuresShown(whyNoConsents).map(({ name, value }) =>
    column<Part>(name, 21, ({ figures }) => value(figures))
  );
  return [
    sheetOf(
      'By day',
      [column<Part>('Day', 12, ({ key }) => dayCell(key)), ...figures],
      report.byDay
    ),
    sheetOf(
      'By device',
      [column<Part>('Device', 24, ({ key }) => key), ...figures],
      report.byDevice
    )
  ];
}

/** One number for all the spellings of a name, so that a spreadsheet can count players. */
function playerNumbers(): (run: Run) => Cell {
  const numbers = new Map<string, number>();
  return ({ name }) => {
    const key = playerKey(name);
    if (key && !numbers.has(key)) numbers.set(key, numbers.size + 1);
    return numbers.get(key) ?? null;
  };
}

function playVerdict(run: Run): string {
  const reason = whyNotAPlay(run);
  return verdict(reason && notAPlayText(reason));
}

function runsSheet(summary: EventSummary, isPrivate: boolean): Sheet {
  const { facts, runs, seconds, prizes, calendar, contacts } = summary;
  const columns: Column<Run>[] = [
    column('Name', 18, (run) => shownName(run.name)),
    column('Player number', 16, playerNumbers()),
    column('Score', 9, (run) => (run.isUnfinished ? null : run.score)),
    column(/* @wc-context: mode */ 'Game', 16, (run) => rulesetName(rulesetById(run.ruleset))),
    column('Day', 12, (run) => dayCell(dayOf(run.endedAt, calendar))),
    column(/* @wc-context: time */ 'Started', 17, (run) => timeCell(summary, run.startedAt)),
    column(/* @wc-context: time */ 'Ended', 17, (run) =>
      timeCell(summary, run.isUnfinished ? null : run.endedAt)
    ),
    column('Seconds played', 17, (run) => seconds.get(run.id) ?? null),
    column('Pauses', 9, (run) => run.pauses),
    column('Device', 18, (run) => summary.deviceName(run.deviceId)),
    column('Counts as a play', 28, playVerdict),
    ...prizes.map((standing) =>
      column(`Counts for ${standing.prize.name}`, 42, prizeVerdicts(facts, runs, standing))
    )
  ];
  const privateColumns: Column<Run>[] = [
    column('Claim code', 13, claimCode),
    column('Age group', 13, (run) => ageGroupText(contacts.byRun.get(run.id)?.ageGroup ?? ''))
  ];
  const inOrder = runs.filter((run) => !run.erased).sort((a, b) => a.endedAt - b.endedAt);
  return sheetOf('Runs', isPrivate ? [...columns, ...privateColumns] : columns, inOrder);
}

function winnersSheet(summary: EventSummary, isPrivate: boolean): Sheet {
  const rows = summary.prizes.flatMap(({ prize, result, winners, former }) =>
    [...winners, ...former].map((winner) => ({
      ...winner,
      prize,
      result,
      isErased: !!winner.run?.erased,
      run: winner.run?.erased ? undefined : winner.run
    }))
  );
  type Row = (typeof rows)[number];
  function nameOf({ run, isErased }: Row): string {
    if (run) return shownName(run.name);
    return isErased ? 'An erased player' : 'A run that has not arrived here';
  }
  /** Anyone can play under a winner's name, so only the winning run's own contact is theirs for sure. */
  function contactOf({ runId }: Row): Cell {
    const given = summary.contacts.byRun.get(runId);
    return given?.prize ? given.contact : null;
  }
  const columns: Column<Row>[] = [
    column('Prize', 26, ({ prize }) => prize.name),
    column('Place', 8, ({ place }) => place ?? /* @wc-context: lottery */ 'Draw'),
    column('Name', 18, nameOf),
    column('Score', 9, ({ run }) => run?.score ?? null),
    column('Status', 18, ({ status }) => statusText(status)),
    column(/* @wc-context: time */ 'Closed', 17, ({ result }) =>
      timeCell(summary, result?.closedAt)
    )
  ];
  const privateColumns: Column<Row>[] = [
    column('Reason', 40, ({ run, reason }) => (run ? reason : null)),
    column('Claim code', 13, ({ run }) => (run ? claimCode(run) : null)),
    column('Contact', 30, contactOf)
  ];
  return sheetOf('Winners', isPrivate ? [...columns, ...privateColumns] : columns, rows);
}

function contactsSheet(summary: EventSummary): Sheet {
  function consentColumns(purpose: 'prize' | 'marketing', title: string): Column<Consenting>[] {
    const ifGiven =
      (cell: (consent: NonNullable<Consenting['prize']>) => Cell) =>
      (person: Consenting): Cell =>
        person[purpose] ? cell(person[purpose]) : null;
    return [
      column(title, 20, (person) => (person[purpose] ? 'Yes' : 'No')),
      column(
        `${title}: when`,
        25,
        ifGiven(({ at }) => timeCell(summary, at) ?? 'Not recorded')
      ),
      column(
        `${title}: wording`,
        50,
        ifGiven(({ wording }) => wording)
      ),
      column(
        `${title}: day`,
        23,
        ifGiven(({ run }) => dayCell(dayOf(run.endedAt, summary.calendar)))
      ),
      column(
        `${title}: device`,
        26,
        ifGiven(({ run }) => summary.deviceName(run.deviceId))
      )
    ];
  }
  const columns: Column<Consenting>[] = [
    column('Contact', 30, ({ contact }) => contact),
    column('Played as', 20, ({ runs }) =>
      [...new Set(runs.map(({ name }) => shownName(name)))].join(', ')
    ),
    column('Age group', 13, ({ ageGroup }) => ageGroupText(ageGroup)),
    ...consentColumns('prize', 'Prize consent'),
    ...consentColumns('marketing', 'Marketing consent')
  ];
  return sheetOf('Contacts', columns, summary.consenting);
}

/** Only a private one has contacts, age groups, claim codes and the reasons for lost prizes. */
export function writeWorkbook(summary: EventSummary, isPrivate: boolean): Promise<Blob> {
  // An empty or a partial list would be taken for the whole.
  const hasContacts = isPrivate && !summary.whyNoConsents;
  return writeXlsx([
    summarySheet(summary),
    ...breakdownSheets(summary),
    runsSheet(summary, isPrivate),
    winnersSheet(summary, isPrivate),
    ...(hasContacts ? [contactsSheet(summary)] : [])
  ]);
}
