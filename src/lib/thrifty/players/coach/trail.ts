import type { Move } from '$lib/thrifty/rules/round';
import { hasSpot, nearestSpot, widened, type Spots } from './spots';

/** Where the catcher can be after one tick of a route, linked to the ticks before. */
export interface Trail {
  spots: Spots;
  before?: Trail;
  /** Another way to the same state at the same tick. */
  or?: Trail;
  /** The spot right under what was caught on this tick. */
  caughtAt?: number;
  isDodging?: boolean;
}

/** Moves that follow a trail calmly: straight to where the catcher is next needed, then still. */
export function movesAlong(last: Trail): Move[] {
  const ticks: { spots: Spots; aim: number }[] = [];
  let usable = last.spots;
  let aim = 0;
  for (let way: Trail | undefined = last; way; way = way.before) {
    while (way.or && (way.spots & usable) === 0n) way = way.or as Trail;
    const spots = way.spots & usable;
    if (way.caughtAt !== undefined || way.isDodging) aim = nearestSpot(spots, way.caughtAt ?? aim);
    ticks.push({ spots, aim });
    usable = widened(spots);
  }

  const [start, ...rest] = ticks.reverse();
  let spot = nearestSpot(start.spots, 0);
  return rest.map(({ spots, aim }) => {
    const liked = [Math.sign(aim - spot), 0, -1, 1];
    const move = liked.find((one) => hasSpot(spots, spot + one)) as Move;
    spot += move;
    return move;
  });
}
