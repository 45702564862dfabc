import { plural } from '../format.ts';

type Count = { count: number };
type Name = { name: string };

const MOVE_SENTENCES = {
  'move.matchIsOver': (): string => 'The match is over.',
  'move.noSeat': (): string => 'You have no seat in this match.',
  'move.youAreOut': (): string => 'You are out of this match.',
  'move.notYourTurn': (): string => 'It is not your turn.',
  'move.outOfDate': (): string => 'That move is out of date, because the match has moved on.',
  'move.forcedDrawsLeft': ({ count }: Count): string =>
    plural(count, ['You must make # more draw first.', 'You must make # more draws first.']),

  'move.itemNotHeld': (): string => 'You do not hold that item.',
  'move.firewallIsPassive': (): string => 'A Firewall works by itself. Just keep it.',
  'move.fullHealth': (): string => 'You are at full health.',
  'move.noThreatInHand': (): string => 'You have no threat in your hand to put back.',
  'move.takesNoTarget': (): string => 'That item cannot be aimed at a player.',
  'move.needsTarget': (): string => 'Choose another player to use it on.',
  'move.targetIsOut': (): string => 'That player is already out.',
  'move.vaultIsEmpty': (): string => 'That player’s vault is empty, so there is nothing to steal.',

  'move.marketIsClosed': (): string => 'The market is closed.',
  'move.marketIsOpen': (): string => 'The market is open. Wait for your next turn.',
  'move.leftMarket': (): string => 'You have left the market.',
  'move.notOnOffer': (): string => 'That item is not on offer to you.',
  'move.cannotAfford': (): string => 'You cannot afford that.',
  'move.wrongTradeSize': ({ count }: Count): string => `To trade, give exactly ${count} materials.`
};

const MATCH_SENTENCES = {
  'match.tooNew': (): string =>
    'This match was started in a newer version of the app. Update the app to carry on with it.',
  'match.onlyBots': (): string => 'Add at least one person.',
  'match.badName': ({ player }: { player: number }): string =>
    `Change the name of player ${player}.`,
  'match.sameName': ({ name }: Name): string => `Two players are called ${name}. Change one.`,
  'match.cannotCheckNames': (): string =>
    'Names cannot be checked just now. Reload, or leave them empty.',
  'match.unknownBot': ({ name, choices }: Name & { choices: string }): string =>
    `Risk Bag has no bot "${name}". Choose from ${choices}.`
};

const ROOM_SENTENCES = {
  'room.needsName': (): string => 'Type your name first.',
  'room.wrongCodeLength': ({ length }: { length: number }): string =>
    `A room code has ${length} characters.`,
  'room.notFound': (): string => 'No room has that code. It is mistyped, or the room has closed.',
  'room.appTooOld': (): string =>
    'That room uses newer rules than this app has. Update the app, then join again.',
  'room.hubTooOld': (): string =>
    'That room was opened by a newer version of the hub. Ask the organiser to update the hub.',
  'room.nameTaken': ({ name }: Name): string =>
    `Someone in that room is already called ${name}. Use another name.`,
  'room.full': ({ limit }: { limit: number }): string =>
    `That room is full. It has seats for ${limit} players.`,
  'room.tooLateToJoin': (): string =>
    'That match has already started. You can join when it is over.',
  'room.notJoined': (): string => 'Join a room first.',
  'room.seatLost': (): string => 'You no longer have a seat in that room.',
  'room.notStarted': (): string => 'The match has not started.',
  'room.alreadyStarted': (): string => 'The match has already started.',
  'room.hostOnly': (): string => 'Only the host can do that.',
  'room.othersArePlaying': (): string => 'You cannot skip while another person is still playing.',
  'room.noHub': (): string =>
    'This device has no hub, so it cannot join that room. Ask the host for the room’s link or QR code.',
  'room.busy': (): string => 'The room is too busy just now. Try again.',
  'room.closed': (): string => 'The room was closed, because nobody had played in it for a while.',
  'room.notLoaded': (): string => 'Online play could not be loaded. Reload to try again.'
};

export const RISK_BAG_SENTENCES = { ...MOVE_SENTENCES, ...MATCH_SENTENCES, ...ROOM_SENTENCES };
