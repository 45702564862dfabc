/** Making an event's site, and moving to it. */
export const PUBLISH_SENTENCES = {
  'publish.noEvent': (): string => 'This backup holds no event, so there is nothing to publish.',
  'publish.fileMissing': ({ path }: { path: string }): string =>
    `The app’s file ${path} could not be fetched. Go online, reload this page and try again.`,
  'publish.appDamaged': ({ path }: { path: string }): string =>
    `The app’s file ${path} is not as it was built, so no site was made. Update or reload the app, and try again.`,

  'move.blocked': (): string =>
    'The browser did not open the new window. Allow pop-ups for this page, and try again.',
  'move.noAnswer': ({ address }: { address: string }): string =>
    `The site at ${address} has not taken the event. Check the address and that your upload has finished, and try again. This device still leads.`,
  'move.otherEvent': (): string =>
    'The site at that address was not made for this event. Upload the new ZIP there first.',
  'move.alreadyJoined': (): string =>
    'That address has already joined this event as another device. Hand over to it, and give it the lead in the list of devices.'
};
