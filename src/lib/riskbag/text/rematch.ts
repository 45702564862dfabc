import { isolated } from '$lib/core/names';
import type { Entrant } from '$lib/riskbag/rules/match';
import type { RoomView } from '$lib/riskbag/rules/room';
import { rulesOfVersion } from '$lib/riskbag/rules/rules-of';
import { formatList } from './names';

const namesOf = (entrants: Entrant[]): string =>
  formatList(entrants.map(({ name }) => isolated(name)));

export const canRematch = ({ members, rulesVersion }: RoomView): boolean =>
  members.length >= rulesOfVersion(rulesVersion).minPlayers;

function prospect(room: RoomView): string {
  if (!canRematch(room)) return 'To play again, invite someone or add a bot.';
  const ready = room.members.filter(({ bot, isReady }) => !bot && isReady);
  if (ready.length === 0) return 'A rematch keeps this room and the players who are in it.';
  return ready.length === 1
    ? `${namesOf(ready)} wants a rematch.`
    : `${namesOf(ready)} want a rematch.`;
}

/** Under an online podium: who has gone, and what a rematch would be. */
export function rematchNote(room: RoomView): string {
  const seats = room.view?.seats ?? [];
  const gone = seats.filter((seat) => !room.members.some(({ id }) => id === seat.id));
  if (gone.length === 0) return prospect(room);
  return gone.length === 1
    ? `${namesOf(gone)} has left the room. ${prospect(room)}`
    : `${namesOf(gone)} have left the room. ${prospect(room)}`;
}
