import { randomBytes } from 'node:crypto';
import { playerKey } from '$lib/core/names';
import { nameProblem } from '$lib/core/word-filter';
import { makeAutoMove, maySkip, nextAutoMoveAt, skipBots } from '$lib/riskbag/players/auto-play';
import { applyMove, startMatch, type TimeAndSeed } from '$lib/riskbag/rules/engine';
import { newBot, withLooks } from '$lib/riskbag/rules/line-up';
import type { Match } from '$lib/riskbag/rules/match';
import { isHost, mayRemove, type Member } from '$lib/riskbag/rules/members';
import type { RoomAction, RoomView } from '$lib/riskbag/rules/room';
import { isKnownVersion, rulesOfVersion } from '$lib/riskbag/rules/rules-of';
import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
import { viewFor } from '$lib/riskbag/rules/view';
import { Refusal, refuse } from '$hub/refusal';

const ROOM_FORMAT = 1;

interface StoredMember extends Member {
  /** The hash of a person's secret. It is empty for a bot. */
  seatHash: string;
}

/** A room as it is stored. */
export interface Room {
  format: number;
  /** Every match in the room is played by this version of the rules. */
  rulesVersion: number;
  members: StoredMember[];
  overclock: boolean;
  match: Match | null;
  matchId: string;
}

interface Person {
  seatHash: string;
  /** Missing when the person only wants their seat back. */
  name: string | undefined;
  /** The newest version of the rules that their app has. */
  rulesVersion: number;
}

const newId = (): string => randomBytes(8).toString('hex');
const isPlaying = ({ match }: Room): boolean => match !== null && match.phase !== 'over';
const seatOf = ({ match }: Room, id: string): number =>
  match?.seats.findIndex((seat) => seat.id === id) ?? -1;
export const memberWith = ({ members }: Room, seatHash: string): Member | undefined =>
  members.find((member) => member.seatHash === seatHash);

/** Refuses a room that a newer hub stored. A room that names no rules is version 1. */
export function parseRoom(json: string): Room {
  const room: Room = { rulesVersion: 1, ...JSON.parse(json) };
  const isReadable = room.format === ROOM_FORMAT && isKnownVersion(room.rulesVersion);
  return isReadable ? room : refuse(503, 'room.hubTooOld');
}

/** The room gets the newest rules that both the hub and the host's app have. */
export function newRoom(host: Person): Room {
  const room: Room = {
    format: ROOM_FORMAT,
    rulesVersion: Math.min(host.rulesVersion, CURRENT_RULES.version),
    members: [],
    overclock: true,
    match: null,
    matchId: ''
  };
  return withPerson(room, { ...host, name: host.name ?? '' });
}

function withMember(room: Room, member: StoredMember): Room {
  const { maxPlayers } = rulesOfVersion(room.rulesVersion);
  if (isPlaying(room)) refuse(409, 'room.tooLateToJoin');
  if (room.members.length >= maxPlayers) refuse(409, 'room.full', { limit: maxPlayers });
  return { ...room, members: withLooks([...room.members, member]) };
}

/** During a match, the others are shown who has lost their connection. */
export function withConnection(room: Room, seatHash: string, isConnected: boolean): Room {
  const member = memberWith(room, seatHash);
  const isOffline = !isConnected && isPlaying(room);
  if (!member || isOffline === !!member.isOffline) return room;
  const members = room.members.map((one) => (one === member ? { ...one, isOffline } : one));
  return { ...room, members };
}

export function withPerson(room: Room, { seatHash, name, rulesVersion }: Person): Room {
  if (rulesVersion < room.rulesVersion) refuse(409, 'room.appTooOld');
  if (memberWith(room, seatHash)) return withConnection(room, seatHash, true);
  if (name === undefined) refuse(403, 'room.seatLost');
  if (!name) refuse(422, 'room.needsName');
  const badName = nameProblem(name);
  if (badName) throw new Refusal(422, badName);
  if (room.members.some((member) => playerKey(member.name) === playerKey(name)))
    refuse(409, 'room.nameTaken', { name });
  return withMember(room, { id: newId(), name, bot: null, isReady: false, seatHash });
}

function startedIfReady(room: Room, timeAndSeed: TimeAndSeed): Room {
  const { overclock } = room;
  const members = withLooks(room.members);
  const rules = rulesOfVersion(room.rulesVersion);
  const areAllReady = members.length >= rules.minPlayers && members.every(({ isReady }) => isReady);
  if (isPlaying(room) || !areAllReady) return room;
  return {
    ...room,
    matchId: newId(),
    match: startMatch(rules, members, { overclock, isShared: false, isTimed: true }, timeAndSeed),
    members: members.map((member) => ({ ...member, isReady: member.bot !== null }))
  };
}

/** A member who is still playing quits the match. When the last person goes, so do the bots. */
function withoutMember(room: Room, id: string, timeAndSeed: TimeAndSeed): Room {
  const members = room.members.filter((member) => member.id !== id);
  if (members.every(({ bot }) => bot)) return { ...room, members: [], match: null };
  const quit =
    room.match && applyMove(room.match, seatOf(room, id), { type: 'quit' }, 0, timeAndSeed);
  const match = quit && 'match' in quit ? quit.match : room.match;
  return startedIfReady({ ...room, members, match }, timeAndSeed);
}

export function afterAction(
  room: Room,
  seatHash: string,
  action: RoomAction,
  timeAndSeed: TimeAndSeed
): Room {
  const member = memberWith(room, seatHash) ?? refuse(403, 'room.seatLost');
  if (action.type === 'leave') return withoutMember(room, member.id, timeAndSeed);
  if (action.type === 'move') {
    const match = room.match ?? refuse(409, 'room.notStarted');
    const result = applyMove(match, seatOf(room, member.id), action.move, action.cue, timeAndSeed);
    if ('problem' in result) throw new Refusal(409, result.problem);
    return { ...room, match: result.match };
  }
  if (action.type === 'skip') {
    const before = room.match ?? refuse(409, 'room.notStarted');
    if (!maySkip(viewFor(before, seatOf(room, member.id)))) refuse(409, 'room.othersArePlaying');
    const match = skipBots(before, timeAndSeed);
    return match === before ? room : { ...room, match };
  }

  if (isPlaying(room)) refuse(409, 'room.alreadyStarted');
  switch (action.type) {
    case 'ready': {
      const { isReady } = action;
      const members = room.members.map((one) => (one === member ? { ...one, isReady } : one));
      return startedIfReady({ ...room, members }, timeAndSeed);
    }
    case 'addBot': {
      const bot = { ...newBot(newId(), action.bot, room.members), isReady: true, seatHash: '' };
      return startedIfReady(withMember(room, bot), timeAndSeed);
    }
    case 'remove':
      if (!mayRemove(room.members, member.id, action.id)) refuse(403, 'room.hostOnly');
      return withoutMember(room, action.id, timeAndSeed);
    case 'overclock':
      if (!isHost(room.members, member.id)) refuse(403, 'room.hostOnly');
      return { ...room, overclock: action.overclock };
  }
}

/** The room after a bot's move or a deadline, if one is due. */
export function afterAutoMove(room: Room, timeAndSeed: TimeAndSeed): Room {
  const { match } = room;
  const isDue = match && (nextAutoMoveAt(match) ?? Infinity) <= timeAndSeed.now;
  return isDue ? { ...room, match: makeAutoMove(match, timeAndSeed) } : room;
}

export function roomViewFor(
  room: Room,
  seatHash: string,
  about: Pick<RoomView, 'code' | 'version' | 'now'>
): RoomView {
  const you = memberWith(room, seatHash)?.id ?? null;
  return {
    ...about,
    rulesVersion: room.rulesVersion,
    you,
    members: room.members.map(({ id, name, bot, look, isReady, isOffline }) => ({
      id,
      name,
      bot,
      look,
      isReady,
      ...(isOffline && { isOffline })
    })),
    overclock: room.overclock,
    matchId: room.matchId,
    view: room.match && you ? viewFor(room.match, seatOf(room, you)) : null
  };
}
