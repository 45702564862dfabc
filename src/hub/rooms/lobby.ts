import { randomBytes } from 'node:crypto';
import { playerKey } from '$lib/core/names';
import { nameProblem } from '$lib/core/word-filter';
import { newBot } from '$lib/riskbag/rules/line-up';
import type { Match } from '$lib/riskbag/rules/match';
import { rule, startMatch, type Moment } from '$lib/riskbag/rules/referee';
import type { Member, RoomAction, RoomView } from '$lib/riskbag/rules/room';
import { RULES } from '$lib/riskbag/rules/tuning';
import { viewFor } from '$lib/riskbag/rules/view';
import { Refusal } from '$hub/refusal';

/** A room as it is stored. */
export interface Room {
  format: 1;
  /** `seatHash` is the hash of a person's secret, and empty for a bot or someone who has left. */
  members: (Member & { seatHash: string })[];
  overclock: boolean;
  match: Match | null;
  matchId: string;
}

export const EMPTY_ROOM: Room = {
  format: 1,
  members: [],
  overclock: true,
  match: null,
  matchId: ''
};

const newId = (): string => randomBytes(8).toString('hex');
const isPlaying = ({ match }: Room): boolean => match !== null && match.phase !== 'over';
const seatOf = ({ match }: Room, id: string | undefined): number =>
  match?.seats.findIndex((seat) => seat.id === id) ?? -1;
export const memberWith = ({ members }: Room, seatHash: string): Member | undefined =>
  members.find((member) => member.seatHash === seatHash);

function withNewcomer(room: Room, member: Room['members'][0]): Room {
  if (isPlaying(room))
    throw new Refusal(409, {
      code: 'hub.unconverted',
      data: { sentence: 'That match has already started. You can join when it is over.' }
    });
  if (room.members.length >= RULES.maxPlayers)
    throw new Refusal(409, {
      code: 'hub.unconverted',
      data: { sentence: `That room is full: it seats ${RULES.maxPlayers}.` }
    });
  return { ...room, members: [...room.members, member] };
}

export function withPerson(room: Room, seatHash: string, name: string | undefined): Room {
  if (memberWith(room, seatHash)) return room;
  if (name === undefined)
    throw new Refusal(403, {
      code: 'hub.unconverted',
      data: { sentence: 'You no longer have a seat in that room.' }
    });
  if (!name)
    throw new Refusal(422, { code: 'hub.unconverted', data: { sentence: 'Type a name first.' } });
  const problem = nameProblem(name);
  if (problem) throw new Refusal(422, problem);
  if (room.members.some((member) => playerKey(member.name) === playerKey(name)))
    throw new Refusal(409, {
      code: 'hub.unconverted',
      data: { sentence: `Someone in that room is already called ${name}. Use another name.` }
    });
  return withNewcomer(room, { id: newId(), name, bot: null, isReady: false, seatHash });
}

function startedIfReady(room: Room, moment: Moment): Room {
  const { members, overclock } = room;
  if (
    isPlaying(room) ||
    members.length < RULES.minPlayers ||
    !members.every(({ isReady }) => isReady)
  )
    return room;
  return {
    ...room,
    matchId: newId(),
    match: startMatch(members, { overclock, isShared: false, isTimed: true }, moment),
    members: members.map((member) => ({ ...member, isReady: member.bot !== null }))
  };
}

function without(room: Room, id: string, moment: Moment): Room {
  const quit = room.match && rule(room.match, seatOf(room, id), { type: 'quit' }, 0, moment);
  const members = room.members.filter((member) => member.id !== id);
  const left = { ...room, members, match: quit && 'match' in quit ? quit.match : room.match };
  return members.some(({ bot }) => !bot)
    ? startedIfReady(left, moment)
    : { ...left, members: [], match: null };
}

/** The room after one member's action. The first person to have sat down is its host. */
export function afterAction(
  room: Room,
  seatHash: string,
  action: RoomAction,
  moment: Moment
): Room {
  const member = memberWith(room, seatHash);
  if (!member)
    throw new Refusal(403, {
      code: 'hub.unconverted',
      data: { sentence: 'You no longer have a seat in that room.' }
    });
  if (action.type === 'leave') return without(room, member.id, moment);
  if (action.type === 'move') {
    if (!room.match)
      throw new Refusal(409, {
        code: 'hub.unconverted',
        data: { sentence: 'The match has not started.' }
      });
    const ruling = rule(room.match, seatOf(room, member.id), action.move, action.cue, moment);
    if ('refusal' in ruling)
      throw new Refusal(409, { code: 'hub.unconverted', data: { sentence: ruling.refusal } });
    return { ...room, match: ruling.match };
  }

  if (isPlaying(room))
    throw new Refusal(409, {
      code: 'hub.unconverted',
      data: { sentence: 'The match has already started.' }
    });
  if (action.type === 'ready') {
    const members = room.members.map((one) =>
      one === member ? { ...one, isReady: action.isReady } : one
    );
    return startedIfReady({ ...room, members }, moment);
  }
  if (action.type === 'addBot')
    return startedIfReady(
      withNewcomer(room, {
        ...newBot(newId(), action.bot, room.members),
        isReady: true,
        seatHash: ''
      }),
      moment
    );
  const isBot =
    action.type === 'remove' && room.members.some(({ id, bot }) => id === action.id && bot);
  // Whoever is ready may clear the seat of a host who has walked away.
  const isIdler =
    action.type === 'remove' &&
    member.isReady &&
    room.members.some(({ id, isReady }) => id === action.id && !isReady);
  if (!isBot && !isIdler && member !== room.members.find(({ bot }) => !bot))
    throw new Refusal(403, {
      code: 'hub.unconverted',
      data: { sentence: 'Only the host can do that.' }
    });
  return action.type === 'remove'
    ? without(room, action.id, moment)
    : { ...room, overclock: action.overclock };
}

export function roomViewFor(
  room: Room,
  seatHash: string,
  about: Pick<RoomView, 'code' | 'version' | 'now'>
): RoomView {
  const you = memberWith(room, seatHash)?.id ?? null;
  return {
    ...about,
    you,
    members: room.members.map(({ id, name, bot, isReady }) => ({ id, name, bot, isReady })),
    overclock: room.overclock,
    matchId: room.matchId,
    view: room.match && you ? viewFor(room.match, seatOf(room, you)) : null
  };
}
