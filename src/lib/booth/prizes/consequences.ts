// What the organiser is told before a step that changes who can win.
import { isolated } from '$lib/core/names';
import type { Run } from '$lib/thrifty/boards/run';
import { awardsOf } from '$lib/thrifty/record/awards';
import type { EventFacts } from '$lib/thrifty/record/facts';
import {
  disqualifiedRuns,
  headOf,
  nameKeyOf,
  prizesOf,
  standingOf,
  type PrizeStanding
} from '$lib/thrifty/record/standing';

/** The leading places in other open prizes that this prize's winners give up when it closes. */
export function placesGivenUp(
  facts: EventFacts,
  runs: Run[],
  { prize, line }: PrizeStanding
): string[] {
  if (facts.event?.settings.onePrizeEach === false) return [];
  const winners = new Set(line.slice(0, prize.places).map(({ run }) => nameKeyOf(run)));
  const isInDraw = new Set(prize.draw ? line.map(({ run }) => nameKeyOf(run)) : []);
  const others = prizesOf(facts).filter(({ id }) => id !== prize.id && !(id in facts.results));
  return others.flatMap((other) =>
    headOf(standingOf(facts, runs, other).line, other).flatMap(({ place, run }) => {
      const [player, otherPrize] = [run.name, other.name].map(isolated);
      if (winners.has(nameKeyOf(run)))
        return `${player} is #${place} for ${otherPrize}, and leaves that place by winning this prize.`;
      return isInDraw.has(nameKeyOf(run))
        ? `${player} is #${place} for ${otherPrize}, and leaves that place if they win this draw.`
        : [];
    })
  );
}

/** What erasing the runs `own` does to the prizes. */
export function erasureWarnings(facts: EventFacts, own: Run[]): string[] {
  const ids = new Set(own.map(({ id }) => id));
  const held = prizesOf(facts).flatMap(({ id, name }) =>
    (id in facts.results ? awardsOf(facts.results[id]).current : [])
      .filter(({ runId }) => ids.has(runId))
      .map(({ place, status }) => {
        const prize = isolated(name);
        if (status === 'collected')
          return place
            ? `This player has collected place ${place} in ${prize}. The result will no longer say who won it.`
            : `This player has collected the draw of ${prize}. The result will no longer say who won it.`;
        return [
          place
            ? `This player holds place ${place} in ${prize}, and has not collected it.`
            : `This player holds the draw of ${prize}, and has not collected it.`,
          'Their claim code will stop working, and nobody moves up until you mark them as absent.'
        ].join(' ');
      })
  );
  return disqualifiedRuns(facts).some((id) => ids.has(id))
    ? [
        ...held,
        'This player was disqualified. Once that run is erased, any other run under their name can win again.'
      ]
    : held;
}
