import { roundNumber, ticksIn, type Game } from '$lib/thrifty/rules/game';
import type { Outcome } from '$lib/thrifty/rules/round';
import { gameScore } from '$lib/thrifty/rules/score';
import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { markdownTable, percent } from './table';

const HEADER = ['Bot', 'Round', 'Cleared', 'Bust', 'Timeout', 'Median score', 'Median seconds'];
const OUTCOMES: Outcome[] = ['cleared', 'bust', 'timeout'];

interface Samples {
  outcomes: Outcome[];
  scores: number[];
  ticks: number[];
}

const noSamples = (): Samples => ({ outcomes: [], scores: [], ticks: [] });
const median = (values: number[]): number => values.sort((a, b) => a - b)[values.length >> 1];

function cellsOf({ outcomes, scores, ticks }: Samples): string[] {
  const share = (wanted: Outcome): number =>
    outcomes.filter((outcome) => outcome === wanted).length / outcomes.length;
  return [
    ...OUTCOMES.map((outcome) => percent(share(outcome))),
    median(scores).toLocaleString('en'),
    (median(ticks) / TICKS_PER_SECOND).toFixed(1)
  ];
}

function rowsOf(bot: string, games: Iterable<Game>): string[][] {
  const rounds = new Map<string, Samples>();
  const whole = noSamples();
  for (const { setup, results, inputs } of games) {
    results.forEach(({ outcome, score }, index) => {
      const label = String(roundNumber(setup, index));
      const samples = rounds.get(label) ?? noSamples();
      rounds.set(label, samples);
      samples.outcomes.push(outcome);
      samples.scores.push(score);
      samples.ticks.push(inputs[index].moves.length);
      whole.outcomes.push(outcome);
    });
    whole.scores.push(gameScore(results));
    whole.ticks.push(ticksIn(inputs));
  }
  return [...rounds.set('game', whole)].map(([label, samples]) => [
    bot,
    label,
    ...cellsOf(samples)
  ]);
}

/** Each bot's results by round. */
export function balanceTable(bots: [name: string, games: Iterable<Game>][]): string {
  return markdownTable(
    HEADER,
    bots.flatMap(([name, games]) => rowsOf(name, games))
  );
}
