// The drafts of an event's legal pages. Each is plain text, with an empty line between paragraphs.
import { formatDay } from '$lib/core/format';
import { minimumAge } from '$lib/event/events';
import { prizesIn } from '$lib/event/prizes';
import type { EventSettings } from '$lib/event/schema';
import { shownContact } from './consents';

type Paragraph = string | false | null | undefined;

export const paragraphs = (...all: Paragraph[]): string => all.filter(Boolean).join('\n\n');

/** What the organiser has left out is shown as a gap, and is never made up. */
export function organiserOf({ organiser }: EventSettings): NonNullable<EventSettings['organiser']> {
  return {
    name: organiser?.name || /* @wc-include */ '[the organiser’s name]',
    address: organiser?.address || /* @wc-include */ '[the organiser’s address]',
    email: organiser?.email || /* @wc-include */ '[the organiser’s email address]'
  };
}

export function imprint(settings: EventSettings): string {
  const { name, address, email } = organiserOf(settings);
  return paragraphs(
    `The game at ${settings.name} is offered by:`,
    [name, address, email].join('\n')
  );
}

function whatIsAsked(settings: EventSettings): Paragraph[] {
  const contact = shownContact(settings);
  return [
    !contact && 'We do not ask for an email address, a phone number or any other contact.',
    contact &&
      `At the booth you may leave a contact (${contact.label}) if you are ${minimumAge(contact)} or older. You can play and win without one. We keep it with the words that you agreed to and the time, and use it only for what you agreed to.`,
    contact && `For the prize, you can agree to this: “${contact.consent}”`,
    contact?.marketing &&
      `Separately, you can agree to this, which does not change your chance of winning: “${contact.marketing}”`,
    settings.asksAgeGroup &&
      'At the booth you may give your age group. We use it to count who played.'
  ];
}

function legalBasis({ contact }: EventSettings): string {
  if (!contact)
    return 'The legal basis for using your data is [your legal basis, such as a legitimate interest in running the game].';
  return [
    contact.marketing
      ? 'The legal basis for keeping your contact, and for any marketing, is your consent.'
      : 'The legal basis for keeping your contact is your consent.',
    'For everything else, it is [your legal basis, such as a legitimate interest in running the game].'
  ].join(' ');
}

function howLong({ contact, asksAgeGroup, deleteContactsAfter: day }: EventSettings): Paragraph {
  if (!contact && !asksAgeGroup) return null;
  return day
    ? `The game deletes these details from our devices after ${formatDay(day, { dateStyle: 'long' })}. A device that is switched off then does so by its third day of use. [Say how long you keep any copies that you export.]`
    : 'We keep these details until [the date on which you will delete them].';
}

export function privacyNotice(settings: EventSettings): string {
  const { name, address, email } = organiserOf(settings);
  return paragraphs(
    `${name} (${address.replaceAll('\n', ', ')}) is responsible for your data in the game at ${settings.name}.`,
    'When you play at the booth, we record your score, your moves, the time, the device and any name that you give. We do this to run the leaderboards and to check scores. Your name and your games can be shown in public, so you may use a nickname or play as a Guest. We keep them until we erase the event, or until you ask us to erase them.',
    prizesIn(settings).length > 0 &&
      'If you win, we record the prize, whether you were contacted, collected it, were absent or were disqualified, and any reason that we note. If you are erased, that record stays without your name.',
    ...whatIsAsked(settings),
    legalBasis(settings),
    howLong(settings),
    `You can ask for a copy of your data, have it corrected or erased, object to its use, or withdraw a consent at any time. Ask at the booth, or write to ${email} with your player name or claim code. You can also complain to a data protection authority.`
  );
}

export const imprintFacts = (settings: EventSettings): unknown => [
  settings.name,
  settings.organiser
];

export function privacyFacts(settings: EventSettings): unknown {
  const { contact, asksAgeGroup, deleteContactsAfter } = settings;
  return [
    imprintFacts(settings),
    prizesIn(settings).length > 0,
    contact && [contact.label, minimumAge(contact), contact.consent, contact.marketing],
    asksAgeGroup,
    (contact || asksAgeGroup) && deleteContactsAfter
  ];
}
