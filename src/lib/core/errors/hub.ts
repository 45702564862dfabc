import { formatNumber } from '../format.ts';

type Wait = { seconds: number };

/** What the hub answers when it refuses. API clients read these codes, so docs/hub.md lists them. */
const API_SENTENCES = {
  'hub.invalidField': ({ field }: { field: string }): string =>
    /* @wc-include */ `"${field}" is missing or not valid.`,
  'hub.bodyTooLarge': ({ kilobytes }: { kilobytes: number }): string =>
    `The body is too large: the limit is ${formatNumber(kilobytes)} kB.`,

  'hub.unknownToken': (): string =>
    'The hub does not know this token. It is mistyped, or has been revoked.',
  'hub.organiserOnly': (): string => 'Only the organiser can do that.',
  'hub.pairedOnly': (): string => 'Only a paired device or the organiser can do that.',
  'hub.watchOnly': (): string => 'A watch link can only watch the event that it was made for.',
  'hub.notOwnLog': (): string => 'A paired device can send only its own log.',
  'hub.notLead': (): string => 'Only the device that leads an event can close or reopen its prize.',
  'hub.leadNeedsOrganiser': (): string =>
    'Only the organiser can take the lead from another device. Sign in to the hub as the organiser on this device.',
  'hub.needsUpdate': (): string =>
    'This event has rules that are newer than the hub. Update the hub.',
  'hub.wrongPairingCode': (): string =>
    'That pairing code is mistyped, used or out of date. Ask the organiser for a new one.',

  'hub.noSuchRoute': (): string => 'The API has nothing at this address for this method.',
  'hub.noSuchRun': (): string => 'The hub has no such run.',
  'hub.noSuchEvent': (): string => 'The hub has no such event.',
  'hub.noSuchDevice': (): string => 'No paired device has that id.',

  'hub.idTaken': (): string => 'This id already belongs to a different replay.',
  'hub.duplicateReplay': (): string => 'This replay is already here under another id.',
  'hub.runErased': (): string => 'That run has been erased.',

  'hub.tooManyRequests': ({ seconds }: Wait): string =>
    `Too many requests from this address. Try again in ${seconds} s.`,
  'hub.tooManyMessages': ({ seconds }: Wait): string =>
    `Too many messages. Try again in ${seconds} s.`,
  'hub.tooManyPairingCodes': ({ seconds }: Wait): string =>
    `Too many wrong pairing codes. Try again in ${seconds} s.`,
  'hub.tooManyRoomCodes': ({ seconds }: Wait): string =>
    `Too many wrong room codes. Try again in ${seconds} s.`,
  'hub.tooManyRooms': ({ seconds }: Wait): string =>
    `Too many new rooms. Try again in ${seconds} s.`,

  'hub.busy': (): string => 'The hub is too busy just now. Try again shortly.',
  'hub.databaseDown': (): string =>
    'The hub cannot reach its database just now. Try again shortly.',
  'hub.databaseDamaged': (): string =>
    'The hub’s database is damaged. The organiser must stop the hub and restore a backup.',
  'hub.diskFull': (): string => 'The disk that holds the hub’s database is full.',
  'hub.cannotWrite': (): string => 'The hub cannot write to its database. Its log says why.',
  'hub.failed': (): string => 'The hub failed. Its log says why.'
};

/** What the app says when it cannot use a hub. */
const CLIENT_SENTENCES = {
  'net.unreachable': (): string => 'The hub cannot be reached.',
  'net.unreachableFromHttps': ({ address }: { address: string }): string =>
    `The hub cannot be reached. Safari never lets an app that was opened over HTTPS use an http:// hub, even on the same computer. Check that the hub is running, or open the app at ${address} instead.`,
  'net.notAHub': (): string => 'Something answered, but it was not a Thrifty hub.',
  'net.unreadableAnswer': (): string =>
    'This app cannot read the hub’s answer. Update the app and the hub, and try again.',
  'net.answerTooLarge': (): string => 'The hub’s answer is too large for this app to read.',
  'net.addressTooLong': (): string => 'That is far too long for a hub’s address.',
  'net.notAnAddress': ({ typed }: { typed: string }): string =>
    `“${typed}” is not a web address. It should look like https://hub.example.org/.`,
  'net.needsHttps': (): string =>
    'You opened this app over HTTPS, so the browser will not let it use an http:// hub. Set up HTTPS for the hub, or open the app at the hub’s own address.',
  'net.noAddress': (): string => 'Type the hub’s address first.',
  'net.noAddressForPairing': (): string =>
    'Type the hub’s address first, or scan the pairing code.',
  'net.notAWatchLink': (): string =>
    'This watch link is incomplete. Copy the whole of it from the admin, under “Display”.',
  'net.notAToken': (): string => 'Paste the token that the hub printed when it first started.',
  'net.notAPairingCode': (): string =>
    'That is not a pairing code. A code has eight characters, and the organiser makes it under “Hub” in their admin.'
};

export const HUB_SENTENCES = { ...API_SENTENCES, ...CLIENT_SENTENCES };
