import type { Item } from './items';
import type { Match, Seat } from './match';

export type PublicSeat = Omit<Seat, 'offers' | 'cue'>;

/** All that one seat may know. */
export interface MatchView extends Omit<Match, 'seats'> {
  seats: PublicSeat[];
  /** -1 for someone who only watches. */
  you: number;
  offers: Item[];
  cue: number;
}

export function viewFor(match: Match, you: number): MatchView {
  const seats = match.seats.map(({ id, name, bot, look, hp, vault, items, forced, missed }) => ({
    id,
    name,
    bot,
    ...(look !== undefined && { look }),
    hp,
    vault,
    items,
    forced,
    missed
  }));
  const { offers = [], cue = 0 } = match.seats[you] ?? {};
  return { ...match, seats, you, offers, cue };
}
