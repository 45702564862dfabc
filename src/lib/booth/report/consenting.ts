import type { Run } from '$lib/thrifty/boards/run';
import { contactKey, type Consent, type Contact } from '$lib/thrifty/contacts/contact';

export const PURPOSES = ['prize', 'marketing'] as const;

/** One address or number, however often it was given. */
export interface Consenting {
  contact: string;
  ageGroup: string;
  /** Earliest first. */
  runs: Run[];
  /** Each as it was first given. */
  prize?: Consent & { run: Run };
  marketing?: Consent & { run: Run };
}

/** The contacts that agreed to anything, in the order in which they first did. */
export function consentingAmong(runs: Run[], byRun: Map<string, Contact>): Consenting[] {
  const people = new Map<string, Consenting>();
  const given = runs.filter((run) => !run.erased && byRun.has(run.id));
  for (const run of given.sort((a, b) => a.endedAt - b.endedAt || (a.id < b.id ? -1 : 1))) {
    const { contact, ageGroup, ...consents } = byRun.get(run.id) as Contact;
    if (!contact || (!consents.prize && !consents.marketing)) continue;
    const person = people.get(contactKey(contact)) ?? { contact, ageGroup, runs: [] };
    people.set(contactKey(contact), person);
    person.runs.push(run);
    person.ageGroup ||= ageGroup;
    for (const purpose of PURPOSES) {
      const consent = consents[purpose];
      if (consent) person[purpose] ??= { ...consent, run };
    }
  }
  return [...people.values()];
}
