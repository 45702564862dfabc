import type { PrivateDetails } from '$lib/thrifty/boards/run';

export interface Consent {
  wording: string;
  /** Null in a contact from version 1, which kept no time. */
  at: number | null;
}

/** What a player gave with one run. */
export interface Contact {
  /** Empty if only an age group was given. */
  contact: string;
  ageGroup: string;
  prize: Consent | null;
  marketing: Consent | null;
}

export interface EventContacts {
  byRun: Map<string, Contact>;
  /** How many runs have details that this device has no key for. */
  unreadable: number;
  areDeleted: boolean;
}

export function toContact(details: PrivateDetails): Contact {
  const { contact, ageGroup, consent, agreedAt = null, marketing = null } = details;
  // Version 1 took a contact only with its one consent, even if that had no words.
  const isForPrize = !!contact && (!!consent || !marketing);
  return {
    contact,
    ageGroup,
    prize: isForPrize ? { wording: consent, at: agreedAt } : null,
    marketing
  };
}

/** The same for two spellings of one address or number. */
export function contactKey(contact: string): string {
  const tidy = contact.normalize('NFKC').trim().toLowerCase();
  return /^[+\d\s()./-]+$/.test(tidy) ? tidy.replace(/[^+\d]/g, '') : tidy;
}

/** Each figure counts an address once, however many runs it was given with. */
export function countConsents(
  all: Iterable<Contact>
): Record<'contacts' | 'prize' | 'marketing', number> {
  const given = [...all].filter(({ contact }) => contact);
  const count = (some: Contact[]): number =>
    new Set(some.map(({ contact }) => contactKey(contact))).size;
  return {
    contacts: count(given),
    prize: count(given.filter(({ prize }) => prize)),
    marketing: count(given.filter(({ marketing }) => marketing))
  };
}
