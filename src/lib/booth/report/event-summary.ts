// The report and the workbook both show one summary, so that they cannot disagree.
import type { Calendar } from '$lib/core/calendar';
import { reportOn, type Report } from '$lib/thrifty/boards/report';
import type { Run } from '$lib/thrifty/boards/run';
import type { EventContacts } from '$lib/thrifty/contacts/contact';
import type { EventFacts } from '$lib/thrifty/record/facts';
import { standingsOf, type PrizeStanding } from '$lib/thrifty/record/standing';
import { consentingAmong, PURPOSES, type Consenting } from './consenting';

export interface SummarySource {
  facts: EventFacts;
  runs: Run[];
  /** By the run's id. */
  seconds: Map<string, number>;
  contacts: EventContacts;
  calendar: Calendar;
  deviceName: (id: string) => string;
}

export interface EventSummary extends SummarySource {
  report: Report;
  prizes: PrizeStanding[];
  consenting: Consenting[];
  /** Why the consents cannot be counted here. Empty if they can. */
  whyNoConsents: string;
}

export function whyNoContacts({ areDeleted, unreadable }: EventContacts): string {
  if (areDeleted) return 'The contacts have been deleted.';
  return unreadable > 0 ? 'Only a device with the organiser’s key can read the contacts.' : '';
}

export function summarise(source: SummarySource): EventSummary {
  const { facts, runs, contacts } = source;
  const consenting = consentingAmong(runs, contacts.byRun);
  const consents = PURPOSES.flatMap((to) =>
    consenting.flatMap((person) => (person[to] ? { run: person[to].run, to } : []))
  );
  return {
    ...source,
    report: reportOn({ ...source, consents }),
    prizes: standingsOf(facts, runs),
    consenting,
    whyNoConsents: whyNoContacts(contacts)
  };
}
