// Who holds a closed prize. It follows from the result alone, so later runs cannot change it.
import { createRandom, shuffle } from '$lib/core/random';
import type { Closing, FollowUp } from './kinds';

export type WinnerStatus = 'won' | FollowUp['status'];

export interface Award {
  runId: string;
  /** From 1. Null for the draw. */
  place: number | null;
  status: WinnerStatus;
  /** The organiser's own words. They are for the admin and the report, and never for a public screen. */
  reason: string;
}

export interface Awards {
  /** The places in order, and then the draw. */
  current: Award[];
  /** Those who were absent or disqualified, with what they held then. */
  former: Award[];
}

export const losesPrize = (status: WinnerStatus): boolean =>
  status === 'absent' || status === 'disqualified';

/** Each entrant who has no place has one ticket. The first wins, and a new draw takes the next. */
export function drawOrder(entrants: string[], winners: string[], seed: number): string[] {
  return shuffle(
    createRandom(seed),
    entrants.filter((id) => !winners.includes(id))
  );
}

/** The tickets of a result in the order in which they are drawn. None if it kept no seed. */
export function ticketsOf(result: Closing): string[] {
  const { entrants, seed } = lineOf(result);
  return result.drawn && entrants && seed !== undefined
    ? drawOrder(entrants, result.winners, seed)
    : [];
}

export function lineOf(result: Closing): Pick<Closing, 'entrants' | 'seed'> {
  return result.entrants ? result : (result.followUps?.find(({ entrants }) => entrants) ?? {});
}

const newAward = (runId: string, place: number | null): Award => ({
  runId,
  place,
  status: 'won',
  reason: ''
});

export function awardsOf(result: Closing): Awards {
  const { entrants = [] } = lineOf(result);
  let places = result.winners.map((id, at) => newAward(id, at + 1));
  let drawn = result.drawn ? newAward(result.drawn, null) : undefined;
  const former: Award[] = [];
  const out = new Set<string>();
  const isFree = (id: string): boolean => !out.has(id) && places.every(({ runId }) => runId !== id);

  for (const { run, status, reason, passedOver } of result.followUps ?? []) {
    const held = [...places, ...(drawn ? [drawn] : [])].filter(({ runId }) => runId === run);
    for (const award of held) Object.assign(award, { status, reason });
    if (held.length === 0 || !losesPrize(status)) continue;
    former.push(...held);
    for (const id of [run, ...passedOver]) out.add(id);

    const next = held[0].place ? entrants.find(isFree) : undefined;
    places = [...places.filter(({ runId }) => runId !== run), ...(next ? [newAward(next, 0)] : [])];
    places = places.map((award, at) => ({ ...award, place: at + 1 }));
    if (drawn && [run, next].includes(drawn.runId)) {
      const ticket = ticketsOf(result).find(isFree);
      drawn = ticket ? newAward(ticket, null) : undefined;
    }
  }
  return { current: drawn ? [...places, drawn] : places, former };
}
