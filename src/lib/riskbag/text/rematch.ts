import { formatList, plural } from '$lib/core/format';
import { isolated } from '$lib/core/names';
import type { Entrant } from '$lib/riskbag/rules/match';
import type { RoomView } from '$lib/riskbag/rules/room';
import { rulesOfVersion } from '$lib/riskbag/rules/rules-of';

const namesOf = (entrants: Entrant[]): string =>
  formatList(entrants.map(({ name }) => isolated(name)));

export const canRematch = ({ members, rulesVersion }: RoomView): boolean =>
  members.length >= rulesOfVersion(rulesVersion).minPlayers;

function prospect(room: RoomView): string {
  if (!canRematch(room)) return 'To play again, invite someone or add a bot.';
  const ready = room.members.filter(({ bot, isReady }) => !bot && isReady);
  if (ready.length === 0) return 'A rematch keeps this room and the players who are in it.';
  return plural(ready.length, ['{names} wants a rematch.', '{names} want a rematch.'], {
    names: namesOf(ready)
  });
}

/** Under an online podium: who has gone, and what a rematch would be. */
export function rematchNote(room: RoomView): string {
  const seats = room.view?.seats ?? [];
  const gone = seats.filter((seat) => !room.members.some(({ id }) => id === seat.id));
  if (gone.length === 0) return prospect(room);
  const left = plural(gone.length, ['{names} has left the room.', '{names} have left the room.'], {
    names: namesOf(gone)
  });
  return [left, prospect(room)].join(' ');
}
