import { isolated } from '$lib/core/names';
import { bareCode } from '$lib/core/digits';
import { claimCode } from '$lib/thrifty/boards/prize';
import type { Run } from '$lib/thrifty/boards/run';
import type { WinnerStatus } from '$lib/thrifty/record/awards';
import type { EventFacts } from '$lib/thrifty/record/facts';
import { nameKeyOf, prizesOf, winnersIn, type Winner } from '$lib/thrifty/record/standing';

export const CODE_LENGTH = 6;

export const statusText = (status: WinnerStatus): string =>
  ({
    won: 'Not contacted yet',
    contacted: 'Contacted',
    collected: /* @wc-context: prize */ 'Collected',
    absent: 'Absent',
    disqualified: 'Disqualified'
  })[status];

function outcomeOf({ place, status }: Winner, prize: string): string {
  if (status === 'collected')
    return place
      ? `It won place ${place} in ${prize}, which has been collected already.`
      : `It won the draw of ${prize}, which has been collected already.`;
  if (status === 'absent')
    return place
      ? `It lost place ${place} in ${prize}, because the player was absent.`
      : `It lost the draw of ${prize}, because the player was absent.`;
  if (status === 'disqualified')
    return place
      ? `It lost place ${place} in ${prize}, because it was disqualified.`
      : `It lost the draw of ${prize}, because it was disqualified.`;
  return place ? `It has won place ${place} in ${prize}.` : `It has won the draw of ${prize}.`;
}

function sentencesAbout(run: Run, facts: EventFacts, runs: Run[]): string[] {
  const prizes = prizesOf(facts);
  const said = prizes.flatMap(({ id, name }) => {
    const { winners, former } = winnersIn(facts.results[id], runs);
    const prize = isolated(name);
    // Anyone can play under a winner's name, so only the winning run's own code proves the win.
    const namesakes = winners.filter(
      (one) => one.run && one.run.id !== run.id && run.name && nameKeyOf(one.run) === nameKeyOf(run)
    );
    return [
      ...[...winners, ...former]
        .filter(({ runId }) => runId === run.id)
        .map((one) => outcomeOf(one, prize)),
      ...namesakes.map(({ place }) =>
        place
          ? `Another run under this name won place ${place} in ${prize}. Ask for that run’s code.`
          : `Another run under this name won the draw of ${prize}. Ask for that run’s code.`
      )
    ];
  });
  const isAllClosed = prizes.every(({ id }) => id in facts.results);
  return [
    run.name
      ? `This is the code of a run by ${isolated(run.name)}.`
      : 'This is the code of a Guest’s run.',
    ...(said.length > 0
      ? said
      : [isAllClosed ? 'It has won nothing.' : 'It has won nothing so far.'])
  ];
}

/** What a claim code has won, in sentences. Empty if no run here has that code. */
export function claimText(typed: string, facts: EventFacts, runs: Run[]): string {
  const code = bareCode(typed);
  if (code.length !== CODE_LENGTH) return '';
  return runs
    .filter((run) => !run.erased && bareCode(claimCode(run)) === code)
    .flatMap((run) => sentencesAbout(run, facts, runs))
    .join(' ');
}
