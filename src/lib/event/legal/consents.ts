// The app's own wording of the contact question is stored in English, and each player reads it in
// their language. An organiser's own words stay as typed.
import type { ContactQuestion, EventSettings } from '$lib/event/schema';

export type Accepted = NonNullable<ContactQuestion['accepts']>;
type Consents = Record<'consent' | 'marketing', string>;

const PURPOSES = ['consent', 'marketing'] as const;

// @wc-ignore
export const STORED_LABELS: Record<Accepted, string> = {
  either: 'Email or phone',
  email: 'Email',
  phone: 'Phone',
  text: 'Any text'
};

export const shownLabels = (): Record<Accepted, string> => ({
  either: 'Email or phone',
  email: 'Email',
  phone: /* @wc-context: number */ 'Phone',
  text: 'Any text'
});

/** As they are stored. */
// @wc-ignore
export function defaultConsents(organiser = ''): Consents {
  const who = organiser || 'The organiser';
  return {
    consent: `${who} may keep this to tell me if I win.`,
    marketing: `${who} may send me news and offers. I can stop them at any time.`
  };
}

function shownConsents(organiser: string): Consents {
  return organiser
    ? {
        consent: `${organiser} may keep this to tell me if I win.`,
        marketing: `${organiser} may send me news and offers. I can stop them at any time.`
      }
    : {
        consent: 'The organiser may keep this to tell me if I win.',
        marketing: 'The organiser may send me news and offers. I can stop them at any time.'
      };
}

/** The question as it reads on this screen. A consent is recorded in these words. */
export function shownContact({
  contact,
  organiser
}: Pick<EventSettings, 'contact' | 'organiser'>): ContactQuestion | null {
  if (!contact) return null;
  const shown = { ...contact };
  for (const [accepts, label] of Object.entries(STORED_LABELS))
    if (contact.label === label) shown.label = shownLabels()[accepts as Accepted];
  for (const name of ['', organiser?.name ?? ''])
    for (const key of PURPOSES)
      if (contact[key] === defaultConsents(name)[key]) shown[key] = shownConsents(name)[key];
  return shown;
}

/** Puts the organiser's new name into each consent that they have not reworded. */
export function withOrganiser(
  contact: ContactQuestion,
  before: string,
  now: string
): ContactQuestion {
  const renamed = { ...contact };
  for (const key of PURPOSES)
    if (['', before].some((name) => contact[key] === defaultConsents(name)[key]))
      renamed[key] = defaultConsents(now)[key];
  return renamed;
}
