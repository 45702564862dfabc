import { formatDecimal, plural } from '$lib/core/format';
import { isolated } from '$lib/core/names';
import { podiumOf } from '$lib/riskbag/rules/match';
import type { RiskyDraw, Tally } from '$lib/riskbag/rules/tally';
import type { MatchView } from '$lib/riskbag/rules/view';
import { percentOf } from './stakes';

export interface Rating {
  title: string;
  /** From 0 to 1. */
  level: number;
  detail: string;
}

/** Luck within this many busts of what the odds said counts as even. */
const EVEN_LUCK = 0.5;
/** This many busts fewer than the odds said fills the gauge. */
const FULL_LUCK = 2.5;

export function boldnessOf({ gambles, stops }: Tally): Rating {
  const choices = gambles + stops;
  if (choices === 0) return { title: 'Untested', level: 0, detail: 'Never had to choose.' };
  const level = gambles / choices;
  const title = level >= 0.75 ? 'Fearless' : level >= 0.5 ? 'Daring' : 'Cautious';
  const detail = plural(choices, ['Took {gambles} of # gamble.', 'Took {gambles} of # gambles.'], {
    gambles
  });
  return { title, level, detail };
}

export function luckOf({ busts, expectedBusts }: Tally): Rating {
  const spared = expectedBusts - busts;
  const expected = formatDecimal(expectedBusts, 1);
  return {
    title: spared > EVEN_LUCK ? 'Lucky' : spared < -EVEN_LUCK ? 'Unlucky' : 'Even luck',
    level: Math.max(0, Math.min(1, 0.5 + spared / FULL_LUCK / 2)),
    detail: plural(
      busts,
      ['Had # bust. The odds said {expected}.', 'Had # busts. The odds said {expected}.'],
      { expected }
    )
  };
}

function drawSentence(name: string, draw: RiskyDraw): string {
  const [who, chance] = [isolated(name), percentOf(draw)];
  return draw.wasForced
    ? `In round ${draw.round}, ${who} had to draw with the chance of a bust at ${chance}.`
    : `In round ${draw.round}, ${who} chose to draw with the chance of a bust at ${chance}.`;
}

/** The name of the player who ended the match by quitting, if anyone did. */
function lastQuitter({ log, seats }: MatchView): string | undefined {
  // After it come only their going out and the end.
  const entry = log.at(-3);
  return entry?.type === 'quit' ? isolated(seats[entry.seat].name) : undefined;
}

export function endingOf(view: MatchView): string {
  const quitter = lastQuitter(view);
  return quitter
    ? `The match ended in round ${view.round}, when ${quitter} quit.`
    : `The match ended in round ${view.round}.`;
}

/** The last draw that cost a runner-up HP, or else the winner's narrowest escape. */
export function decidingDraw(view: MatchView, tallies: Tally[]): string {
  const quitter = lastQuitter(view);
  if (quitter) return `No draw decided this match, because ${quitter} quit.`;
  const [[winner], runnersUp = []] = podiumOf(view);
  for (const seat of runnersUp) {
    const hit = tallies[seat].lastHit;
    if (!hit) continue;
    const outcome =
      hit.hpLeft === 0
        ? 'Out came a second Short-Circuit, and it took their last HP.'
        : `Out came a second Short-Circuit, and it left them on ${hit.hpLeft} HP.`;
    return `${drawSentence(view.seats[seat].name, hit)} ${outcome}`;
  }
  const escape = tallies[winner].bestEscape;
  if (!escape) return 'No draw decided this match.';
  return [
    drawSentence(view.seats[winner].name, escape),
    'They got away with it, and went on to win.'
  ].join(' ');
}
