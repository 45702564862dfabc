import { bracketOf, depthOf } from '$lib/thrifty/boards/bracket';
import type { RecordedTournament } from './derive-tournament';

/**
 * The finalists' runs, from the champion down. Of those who went out at the same stage, the one who
 * qualified higher comes first. Undefined until this prize's final has been played out.
 */
export function finalOrder(
  tournament: RecordedTournament | null,
  prize: string
): string[] | undefined {
  if (tournament?.final?.prize !== prize) return undefined;
  const matches = bracketOf(tournament);
  if (matches[1].winner === undefined) return undefined;
  function stagesShort(seat: number): number {
    const lost = matches.find((match) => match?.sides.includes(seat) && match.winner !== seat);
    return lost ? depthOf(lost.id) + 1 : 0;
  }
  const { runs } = tournament.final;
  return [...runs.keys()]
    .slice(0, tournament.players.length)
    .sort((a, b) => stagesShort(a) - stagesShort(b) || a - b)
    .map((seat) => runs[seat]);
}
