// Where each prize stands: who is in line for it, and who holds it.
import { playerKey } from '$lib/core/names';
import type { Row } from '$lib/thrifty/boards/board';
import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
import { prizeBoard } from '$lib/thrifty/boards/prize';
import { prizesAt, rulesOfPrize } from '$lib/thrifty/prize-rules';
import type { Run } from '$lib/thrifty/boards/run';
import { awardsOf, type Award } from './awards';
import type { EventFacts } from './facts';
import { finalOrder } from './final';
import type { Closing } from './kinds';

export interface Winner extends Award {
  /** Undefined if it has not reached this device. Show it in public only if it `isListed`. */
  run: Run | undefined;
}

export interface PrizeStanding {
  prize: PrizeRules;
  /** Undefined until it is closed. */
  result: Closing | undefined;
  /** Those who can win it, in order, by the runs that are here now. */
  line: Row[];
  /** The places and then the draw, as they are held now. Empty until it is closed. */
  winners: Winner[];
  /** Those who were absent or disqualified. */
  former: Winner[];
}

/** The event's prizes. One that has a result stays, even if another device has removed it. */
export function prizesOf({ event, results, conflicts }: EventFacts): PrizeRules[] {
  if (!event) return [];
  const prizes = prizesAt(event.settings);
  const closed = new Set([...Object.keys(results), ...conflicts.map(({ prize }) => prize)]);
  const removed = [...closed].filter((id) => prizes.every((prize) => prize.id !== id)).sort();
  const blank = {
    name: 'A removed prize',
    game: 'classic',
    from: '',
    until: '',
    attempts: 0
  } as const;
  const placesOf = (id: string): number => results[id]?.winners.length || 1;
  return [
    ...prizes,
    ...removed.map((id) => rulesOfPrize(event.settings, { ...blank, id, places: placesOf(id) }))
  ];
}

/** The runs that hold a prize other than this one. None if a person may win several. */
export function otherHolders({ event, results }: EventFacts, prize: string): string[] {
  if (event?.settings.onePrizeEach === false) return [];
  return Object.entries(results)
    .flatMap(([id, result]) => (id === prize ? [] : awardsOf(result).current))
    .map(({ runId }) => runId)
    .sort();
}

/** The runs that were disqualified from any prize. Their players are out of the whole event. */
export function disqualifiedRuns({ results }: Pick<EventFacts, 'results'>): string[] {
  return Object.values(results)
    .flatMap((result) => awardsOf(result).former)
    .filter(({ status }) => status === 'disqualified')
    .map(({ runId }) => runId);
}

export const nameKeyOf = ({ name }: Run): string => playerKey(name);

/** Tells whether a run is by the player of one of the runs `ids`. */
export function byPlayersOf(
  ids: string[],
  runs: Run[],
  playerOf = nameKeyOf
): (run: Run) => boolean {
  if (ids.length === 0) return () => false;
  const wanted = new Set(ids);
  const players = new Set(runs.filter(({ id, name }) => name && wanted.has(id)).map(playerOf));
  return (run) => players.has(playerOf(run));
}

/** A board without the players of the runs `out`, and with any finalists first, as they finished. */
export function lineFrom(board: Row[], runs: Run[], out: string[], final: string[] = []): Row[] {
  const isOut = byPlayersOf(out, runs);
  const inLine = board.map(({ run }) => run).filter((run) => !isOut(run));
  const finalists = final.flatMap((id) => inLine.find(byPlayersOf([id], runs)) ?? []);
  return [...new Set([...finalists, ...inLine])].map((run, at) => ({ place: at + 1, run }));
}

/**
 * The runs whose players cannot win the prize. Closing fixes the holders, so a later prize adds none.
 * It does not fix the disqualified, so that a result looks outdated when one is made or taken back.
 */
export function outOf(facts: EventFacts, prize: string): string[] {
  const result = facts.results[prize] as Closing | undefined;
  const disqualified = disqualifiedRuns(facts);
  if (!result) return [...disqualified, ...otherHolders(facts, prize)];
  return [
    ...disqualified,
    ...(result.holders ?? []),
    ...awardsOf(result).former.map(({ runId }) => runId),
    ...(result.followUps ?? []).flatMap(({ passedOver }) => passedOver)
  ];
}

export function finalOf(facts: EventFacts, { id, finalists }: PrizeRules): string[] | undefined {
  if (id in facts.results) return facts.results[id].final;
  return finalists > 0 ? finalOrder(facts.tournament, id) : undefined;
}

export function winnersIn(
  result: Closing | undefined,
  runs: Run[]
): Pick<PrizeStanding, 'winners' | 'former'> {
  const { current = [], former = [] } = result ? awardsOf(result) : {};
  const withRun = (award: Award): Winner => ({
    ...award,
    run: runs.find(({ id }) => id === award.runId)
  });
  return { winners: current.map(withRun), former: former.map(withRun) };
}

export function standingOf(
  facts: EventFacts,
  runs: Run[],
  prize: PrizeRules,
  board = prizeBoard(runs, prize)
): PrizeStanding {
  const result = facts.results[prize.id] as Closing | undefined;
  const line = lineFrom(board, runs, outOf(facts, prize.id), finalOf(facts, prize));
  return { prize, result, line, ...winnersIn(result, runs) };
}

export const standingsOf = (facts: EventFacts, runs: Run[]): PrizeStanding[] =>
  prizesOf(facts).map((prize) => standingOf(facts, runs, prize));

/** The rows that take a place, or a seat in the final. */
export const headOf = (line: Row[], { places, finalists }: PrizeRules): Row[] =>
  line.slice(0, Math.max(places, finalists));
