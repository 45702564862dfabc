import type { KnownDevice } from '$lib/booth/events/database';
import { localTime, shownTime } from '$lib/core/calendar';
import { countOf } from '$lib/core/format';
import type { Random } from '$lib/core/random';
import type { Prize, PrizeResult } from '$lib/event/schema';
import type { Row } from '$lib/thrifty/boards/board';
import { isFromBefore, isFromTheFuture, type Run } from '$lib/thrifty/boards/run';

const FRESH_MS = 10 * 60_000;

interface Situation {
  prize: Prize;
  timeZone: string;
  now: number;
  createdAt: number;
  runs: Run[];
  notes: KnownDevice[];
  ownId: string;
  nameOf: (deviceId: string) => string;
}

/** Reasons to think that some runs are not here yet. */
export function closingWarnings({
  prize,
  timeZone,
  now,
  createdAt,
  runs,
  notes,
  ownId,
  nameOf
}: Situation): string[] {
  const players = new Set(
    runs.filter((run) => run.venue === 'booth' && !run.erased).map((run) => run.deviceId)
  );
  const others = new Set([...players, ...notes.map(({ id }) => id)].filter((id) => id !== ownId));
  const warnings = [...others].flatMap((id) => {
    const note = notes.find((one) => one.id === id);
    if (!note?.receivedAt) return `${nameOf(id)} has never handed over to this device.`;
    // An old file that was imported just now is still old.
    const asOf = Math.min(note.receivedAt, note.madeAt || Infinity);
    const local = localTime(asOf, timeZone);
    const isComplete = now - asOf < FRESH_MS || (prize.until !== '' && local >= prize.until);
    return isComplete
      ? []
      : `${nameOf(id)} last handed over its runs as of ${shownTime(asOf, timeZone)}.`;
  });

  const unheard = prize.devices - others.size - Number(players.has(ownId));
  if (unheard > 0)
    warnings.push(
      `No runs have come from ${unheard} of the ${countOf(prize.devices, 'device')} in play.`
    );
  const misdated = runs.filter(
    (run) => isFromTheFuture(run, now) || isFromBefore(run, createdAt)
  ).length;
  if (misdated > 0)
    warnings.push(
      `Dated in the future or before the event, by a wrong clock: ${countOf(misdated, 'run')}.`
    );
  if (localTime(now, timeZone) < prize.until) warnings.push('The prize hours are not over yet.');
  return warnings;
}

/** The top of the board, and a draw in which each of its players has one ticket. */
export function decide(
  board: Row[],
  places: number,
  random: Random
): Omit<PrizeResult, 'closedAt' | 'closedOn'> {
  return {
    winners: board.slice(0, places).map(({ run }) => run.id),
    drawn: board.length > 0 ? board[random(0, board.length - 1)].run.id : null,
    tickets: board.length
  };
}
