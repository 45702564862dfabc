import { formatNumber } from '../format.ts';

type Limit = { limit: number };

/** Files, QR codes, names and the device's storage, which every game shares. */
export const FILE_SENTENCES = {
  'file.cut': (): string =>
    'This file is cut short or damaged. Export it again, and copy all of it.',
  'file.damaged': ({ path }: { path: string }): string =>
    `This file is damaged: its ${path} is missing or not valid.`,
  'file.empty': (): string => 'This file is empty.',
  'file.holdsTooMuch': ({ limit }: Limit): string =>
    `This file holds too much: besides a backup’s runs, the limit is ${limit} MB.`,
  'file.newer': (): string =>
    'This file comes from a newer version of Thrifty. Update the app to open it.',
  'file.notThrifty': (): string => 'This is not a Thrifty backup or event pack.',
  'file.notSavings': (): string => 'This is not a Savings Quest backup.',
  'file.thriftyNotSavings': (): string =>
    'This file belongs to Thrifty. A Savings Quest backup has “savings” in its name.',
  'file.ledgerWrong': (): string => 'This file is damaged: its ledger does not add up.',
  'file.tooLarge': ({ limit }: Limit): string =>
    `This file is too large: the limit is ${limit} MB.`,
  'file.unreadable': (): string => 'This file could not be read. Choose it again.',
  'file.versionNotNumber': (): string => 'This file is damaged: its version is not a number.',

  'json.listTooLong': ({ limit }: Limit): string =>
    `This is damaged, or not from Thrifty: it has a list of more than ${formatNumber(limit)} items.`,
  'json.tooDeep': ({ limit }: Limit): string =>
    `This is damaged, or not from Thrifty: it is nested more than ${limit} deep.`,
  'json.tooManyValues': ({ limit }: Limit): string =>
    `This is damaged, or not from Thrifty: it has more than ${formatNumber(limit)} values.`,

  'code.cut': (): string => 'This code is cut short or damaged. Show it again, or copy all of it.',
  'code.empty': (): string => 'The box is empty. Paste into it first.',
  'code.foreign': (): string =>
    'This QR code is from something else. Show the codes from the other device’s admin.',
  'code.newer': (): string =>
    'These codes come from a newer version of Thrifty. Update this device.',
  'code.tooManyParts': ({ limit }: Limit): string =>
    `This code has too many parts: the limit is ${formatNumber(limit)}.`,
  'code.tooLarge': ({ limit }: Limit): string =>
    `This code holds too much: the limit is ${limit} MB.`,
  'code.tooLong': (): string => 'That is far longer than any Thrifty code.',

  'camera.busy': (): string => 'Another app is using the camera. Close it and try again.',
  'camera.failed': (): string => 'The camera did not start. Try again.',
  'camera.insecure': (): string => 'A camera needs HTTPS or localhost. Open the app there.',
  'camera.missing': (): string => 'This device has no camera.',
  'camera.refused': (): string =>
    'The camera was refused. Allow it for this site in the browser’s settings.',

  'name.blocked': (): string => 'That name is not for a public board. Try another.',
  'name.tooLong': ({ limit }: Limit): string =>
    `That name is too long. Use ${limit} characters or fewer.`,

  'progress.damaged': ({ path }: { path: string }): string =>
    `This progress is damaged: its ${path} is not valid.`,
  'progress.newer': (): string =>
    'This progress comes from a newer version of Thrifty. Update the app.',
  'progress.tooManyReplays': (): string => 'This progress is damaged: it holds too many replays.',
  'progress.wrongScore': (): string =>
    'This progress is damaged: a score does not match its replay.',

  'storage.dropped': (): string => 'Storage has stopped answering.',
  'storage.full': (): string => 'This device’s storage is full.',
  'storage.refused': (): string => 'This browser refuses to store data.'
};
