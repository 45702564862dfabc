import type { ContactQuestion } from '$lib/event/schema';

export function defaultConsents(organiser = ''): { consent: string; marketing: string } {
  const who = organiser || 'The organiser';
  return {
    consent: `${who} may keep this to tell me if I win.`,
    marketing: `${who} may send me news and offers. I can stop them at any time.`
  };
}

/** Puts the organiser's new name into each consent that they have not reworded. */
export function withOrganiser(
  contact: ContactQuestion,
  before: string,
  now: string
): ContactQuestion {
  const renamed = { ...contact };
  for (const key of ['consent', 'marketing'] as const)
    if (['', before].some((name) => contact[key] === defaultConsents(name)[key]))
      renamed[key] = defaultConsents(now)[key];
  return renamed;
}
