import { formatNumber, plural } from '../format.ts';

type Limit = { limit: number };

/** The organiser's side: events, imports, exports, pictures, the PIN and the tournament. */
export const BOOTH_SENTENCES = {
  'event.addressInvalid': ({ typed }: { typed: string }): string =>
    `“${typed}” is not a web address. It should look like https://example.org/thrifty/.`,
  'event.invalid': ({ path }: { path: string }): string =>
    `That was not saved, because it is not a valid value for ${path}.`,
  'event.linkNotSecure': ({ typed }: { typed: string }): string =>
    `“${typed}” was not saved, because the link must begin with https://.`,
  'event.linkTooLong': ({ limit }: Limit): string =>
    `That link was not saved, because it is too long for a small QR code. Use one of up to ${limit} characters.`,
  'event.subjectNotLoaded': (): string =>
    'This subject could not be downloaded. Check the connection, and choose it again.',
  'event.nameMissing': (): string => 'Give the event a name.',
  'event.notStored': (): string =>
    'The event could not be saved, because this browser’s storage is full or turned off.',
  'event.tooManyWords': ({ limit }: Limit): string =>
    `That is too many words: the limit is ${formatNumber(limit)}.`,
  'event.wordTooLong': ({ start }: { start: string }): string =>
    `“${start}…” is longer than any name. Put commas between the words.`,

  'export.cancelled': (): string => 'The file was not saved, because sharing was cancelled.',
  'export.tooLargeForCodes': (): string => 'This is too much for QR codes. Use a file instead.',

  'import.eventErased': (): string =>
    'This event was erased on this device, so it cannot be brought back.',
  'import.isProgress': (): string => 'This is a progress code. Paste it on the Progress page.',
  'import.isRun': (): string => 'This is a visitor’s run. Enter it under “Hand in a practice run”.',
  'import.isSavings': (): string => 'This is a Savings Quest backup. Restore it in Savings Quest.',
  'import.needsPin': (): string =>
    'This backup holds contact details or age groups. Set a PIN to protect them, and the import will go ahead.',
  'import.notJoinCode': (): string =>
    'These codes are a hand-over, and not a join code. On the other device, choose Show join code.',
  'import.notStarted': (): string => 'The import could not start. Reload, and try again.',
  'import.otherEvent': (): string =>
    'These codes are from another event. Let that device join this event first.',
  'import.strangeDevice': (): string =>
    'These codes are from a device that has not checked in. Scan them in the admin instead.',
  'import.runEventErased': (): string => 'Its event was erased on this device.',

  'picture.blank': (): string =>
    'This picture has nothing in it: it is all white or all transparent. Choose another file.',
  'picture.damaged': ({ format }: { format: string }): string =>
    `This ${format} file is damaged or cut short. Save or download it again.`,
  'picture.isPdf': (): string =>
    'This is a PDF, and not a picture. Export the logo from it as PNG or SVG, or take a screenshot of it.',
  'picture.otherFormat': ({ format }: { format: string }): string =>
    `This browser cannot read ${format} pictures. Save it as PNG or JPEG, or take a screenshot of it.`,
  'picture.tooThin': ({ limit }: Limit): string =>
    `This picture is more than ${limit} times as long as it is thick, so it would be too small to read. Use a more compact version.`,
  'picture.tooLarge': ({ limit }: Limit): string =>
    `This picture is too large: the limit is ${limit} MB.`,
  'picture.unreadable': (): string =>
    'This file is not a picture that this browser can read. Use PNG, JPEG, WebP or SVG.',

  'pin.invalid': (): string => 'A PIN is 4 to 8 digits.',
  'pin.notStored': (): string =>
    'The PIN could not be saved, because this browser’s storage is full or turned off.',

  'prize.alreadyClosed': (): string => 'The prize has been closed already.',
  'prize.changed': (): string =>
    'The prize was not closed, because its winners or warnings changed while you were reading. Check them, and close it again.',
  'prize.gameInProgress': (): string =>
    'A game is being played or named in another window of this device. Let it end first.',
  'prize.finalNotPlayed': (): string =>
    'A final decides this prize. Play it out before you close the prize.',
  'prize.endsBeforeStart': (): string => 'The hours must end after they begin.',
  'prize.timeSkipped': ({ time }: { time: string }): string =>
    `There is no ${time} in the event’s time zone, because the clocks go forward then. Choose an earlier or later time.`,
  'prize.timeRepeated': ({ time }: { time: string }): string =>
    `${time} comes twice in the event’s time zone, because the clocks go back then. Choose an earlier or later time.`,
  'prize.noSuchTime': (): string => 'Give a real date and time, from the year 2000 on.',
  'prize.lastDayFirst': (): string => 'The last day must not be before the first day.',
  'prize.tooMany': ({ limit }: { limit: number }): string =>
    `An event can have up to ${limit} prizes. Choose fewer days or hours.`,
  'prize.holdsAnother': (): string =>
    'That cannot be taken back, because the player has won another prize since.',
  'prize.needsReason': (): string =>
    'Give the reason for the disqualification. It is kept with the result.',
  'prize.resultChanged': (): string =>
    'Nothing was recorded, because the result has changed meanwhile. Look at it again.',
  'prize.runNotHere': (): string =>
    'The run that is next in line has not reached this device. Hand over with the other devices first.',
  'prize.tooFewFinalists': (): string => 'A final needs at least two players whose runs count.',
  'prize.tournamentUnderWay': (): string =>
    'An event has one tournament at a time. End the current one under “During the day” first.',
  'prize.none': (): string => 'This event has no such prize.',
  'prize.notLead': (): string => 'Only the lead device can do that.',
  'prize.runsWaiting': (): string =>
    'That was not done, because a run or a change is still waiting for this device’s storage. Free some space, and try again.',

  'roster.boardTooShort': ({ count }: { count: number }): string =>
    plural(count, ['That board has only # named player.', 'That board has only # named players.']),
  'roster.commas': (): string => 'Each comma or cell was read as the start of another player.',
  'roster.emailAddress': ({ text }: { text: string }): string =>
    `“${text}” holds an email address, and was left out.`,
  'roster.emailAddresses': (): string => 'Email addresses were taken off.',
  'roster.heading': ({ text }: { text: string }): string =>
    `“${text}” looks like a heading, and was left out.`,
  'roster.listTooLong': ({ limit }: Limit): string =>
    `This list is far too long for ${limit} players.`,
  'roster.noNameInRow': ({ text }: { text: string }): string =>
    `The row “${text}” has no name, and was left out.`,
  'roster.notAName': ({ text }: { text: string }): string =>
    `“${text}” cannot be a player’s name, and was left out.`,
  'roster.numbering': (): string => 'Numbering and bullets were taken off.',
  'roster.numbers': (): string => 'Numbers on their own were left out.',
  'roster.oneEachRow': (): string => 'Each row was read as one player.',
  'roster.repeated': ({ name }: { name: string }): string =>
    `${name} is listed more than once, and plays once. If they are two people, add an initial.`,
  'roster.shortened': ({ name, short }: { name: string; short: string }): string =>
    `${name} was shortened to ${short}.`,
  'roster.tooFew': ({ count, least }: { count: number; least: number }): string =>
    plural(
      count,
      [
        'That is # player. A tournament needs at least {least}.',
        'That is # players. A tournament needs at least {least}.'
      ],
      { least }
    ),
  'roster.tooMany': ({ count, limit }: { count: number; limit: number }): string =>
    plural(
      count,
      ['That is # player. The limit is {limit}.', 'That is # players. The limit is {limit}.'],
      { limit }
    ),
  'roster.total': ({ text }: { text: string }): string =>
    `“${text}” looks like a total, and was left out.`,

  'tournament.nobodyChosen': (): string => 'Choose who is leaving first.'
};
