export const CONTACT_SENTENCES = {
  'contact.badEmail': (): string =>
    'That does not look like an email address. It should be like name@example.org.',
  'contact.badEmailOrPhone': (): string =>
    'That does not look like an email address or a phone number. Check it for a slip.',
  'contact.badPhone': (): string => 'That does not look like a phone number. Check its digits.',
  'contact.missing': (): string => 'Type how we can reach you, or switch off what you agreed to.',
  'contact.needsConsent': (): string => 'Agree to at least one use, or leave the field empty.',
  'contact.pastDay': (): string =>
    'That day has passed. Choose a later one, or choose “Delete all contacts”.',
  'contact.several': (): string =>
    'Several contacts were given under this name, so it may stand for several people. Turn on “Only this run”, and export the runs that are theirs.',
  'import.isKey': (): string =>
    'This is a recovery file. Open it under “Contacts”, with “Use a recovery file”.',
  'import.isPlayer': (): string => 'This is one player’s copy of their data, and not a backup.',
  'key.changed': (): string => 'The event’s key has changed again. Compare its new code first.',
  'key.neededForExport': (): string =>
    'This player gave details that this device has no key for. Export their data on the organiser’s device.',
  'key.needsPin': (): string =>
    'This file unlocks players’ contacts. Set a PIN under “This device” first, and then open it again.',
  'key.notKeyFile': (): string =>
    'This is not a recovery file. Look for one with “recovery” in its name.',
  'key.otherEvent': ({ name }: { name: string }): string =>
    `This recovery file is for another event, ${name}. Join or reopen that event first.`,
  'key.unusable': (): string => 'This key is damaged, so nothing can be encrypted with it.'
};
