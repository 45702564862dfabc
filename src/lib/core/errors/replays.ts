import { formatNumber } from '../format.ts';

type Round = { round: number };

/** Replays, the links that carry them, and runs that come from another device. */
export const REPLAY_SENTENCES = {
  'replay.foreign': (): string => 'This is not a Thrifty replay: they begin with "Th".',
  'replay.tooLarge': ({ limit }: { limit: number }): string =>
    `This replay is too large: the limit is ${formatNumber(limit)} characters.`,
  'replay.onlyStart': (): string =>
    'This replay is cut short: only its start is here. Copy all of it and try again.',
  'replay.cut': ({ length, expected }: { length: number; expected: number }): string =>
    `This replay is cut short: it has ${formatNumber(length)} of its ${formatNumber(expected)} characters. Copy all of it and try again.`,
  'replay.edited': (): string => 'This replay was edited or damaged: its checksum does not match.',

  'replay.newerFormat': ({ version }: { version: number }): string =>
    `This replay comes from a newer version of Thrifty (replay format ${version}). Update the app to open it.`,
  'replay.newerRules': ({ version }: { version: number }): string =>
    `This replay comes from a newer version of Thrifty (rules version ${version}). Update the app to open it.`,
  'replay.newerOption': (): string =>
    'This replay comes from a newer version of Thrifty, and uses a mode or option that this one lacks. Update the app to open it.',

  'replay.endsEarly': (): string => 'This replay is not a real game: its data ends early.',
  'replay.extraData': (): string =>
    'This replay is not a real game: it has data after the last round.',
  'replay.outOfRange': (): string =>
    'This replay is not a real game: one of its numbers is out of range.',
  'replay.invalidOptions': (): string => 'This replay is not a real game: its options are invalid.',
  'replay.unknownRounds': (): string =>
    'This replay is not a real game: it asks for rounds that do not exist.',
  'replay.roundCount': ({ count, expected }: { count: number; expected: number }): string =>
    `This replay is not a real game: it has ${count} of ${expected} rounds.`,
  'replay.extraRounds': (): string =>
    'This replay is not a real game: it has rounds after the game has ended.',
  'replay.missingMoves': ({ round }: Round): string =>
    `This replay is not a real game: its moves stop before round ${round} ends.`,
  'replay.extraMoves': ({ round }: Round): string =>
    `This replay is not a real game: its moves go on after round ${round} ends.`,
  'replay.actionNotInMode': (): string =>
    'This replay is not a real game: it uses an action that its mode does not allow.',
  'replay.abilityOverused': (): string =>
    'This replay is not a real game: it uses an ability more often than allowed.',
  'replay.actionMistimed': (): string =>
    'This replay is not a real game: it uses an action at a moment when the rules do not allow it.',
  'replay.twoActions': (): string =>
    'This replay is not a real game: it has two actions on one tick.',

  'link.tooLong': (): string => 'This is far longer than any Thrifty link.',
  'link.empty': (): string =>
    'This link has no replay in it. If it was sent to you, it was cut short: copy all of it. Or pick a run from the leaderboard.',
  'link.cut': (): string =>
    'This link is cut short: its replay is missing. Copy all of it and try again.',
  'link.foreign': (): string =>
    'This is from something else, not a Thrifty replay. Use the link or code under Share, after a game.',

  'link.notShowdown': ({ mode }: { mode: string }): string =>
    `This is a game of ${mode}. Only a recording of Showdown can be a rival.`,

  'run.damaged': ({ field }: { field: string }): string => `Its ${field} is missing or damaged.`,
  'run.wrongScore': ({ claimed, score }: { claimed: number; score: number }): string =>
    `It claims ${formatNumber(claimed)} points, but its replay scores ${formatNumber(score)}.`,

  'handIn.oneRound': (): string => 'This is one round tried again. Hand in a whole game.',
  'handIn.notAgainstHouse': (): string =>
    'This Showdown was against a friend or a recording. Hand in one against the house.',
  'handIn.unranked': (): string =>
    'In this mode, a failed run is unranked. Hand in one that was cleared.',
  'handIn.removed': (): string =>
    'The staff have taken this run off the board. Ask them, or hand in another.',
  'handIn.playedHere': (): string =>
    'This run was played at the booth, and is on its board already.'
};
