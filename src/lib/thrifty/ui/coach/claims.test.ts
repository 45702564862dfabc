// Reads each sentence that the coach says about simulated games, and checks it against the
// player's replay and par's. It shares no reasoning with the coach.
import { expect, test } from 'vitest';
import { createBot } from '$lib/thrifty/players/bots';
import { parGame } from '$lib/thrifty/players/coach/par';
import { reviewRound } from '$lib/thrifty/players/coach/review';
import { ACTIONS } from '$lib/thrifty/rules/actions';
import { hasPassed } from '$lib/thrifty/rules/field';
import { openRound, playGame } from '$lib/thrifty/rules/game';
import { inputList } from '$lib/thrifty/rules/replay/verify';
import { newSetup } from '$lib/thrifty/rules/setup';
import { step } from '$lib/thrifty/rules/step';
import { COMBO_NAMES } from '$lib/thrifty/text';
import { esportsWords } from '$lib/thrifty/subjects/esports/words';
import { dropName, roundAdvice } from './round-advice';

const numberIn = (text) => Number(text.replaceAll(',', ''));
const TAKEN = ['bought', 'overspent', 'poweredUp', 'rewarded'];

/** One round of a replay. Drops are told apart by when and where they fall. */
function watch(game) {
  const round = openRound(game.setup, 0);
  const events = [];
  for (const input of inputList(game.inputs[0])) step(round, input, events);
  const about = (drop) =>
    events.filter((event) => event.drop?.at === drop.at && event.drop.x === drop.x);
  const took = (drop) => about(drop).some(({ type }) => TAKEN.includes(type));
  const did = (drop, type, agent?) =>
    about(drop).some((one) => one.type === type && one.agent === agent);
  return { ...game.results[0], round, took, did };
}

const pickedAlike = (own, par, before = Infinity) =>
  own.round.drops.every((drop) => drop.at >= before || own.took(drop) === par.took(drop));
const gap = (own, par) => Math.abs(own.score - par.score);

/** Every sentence that the coach may say, and when it is true. */
const CLAIMS = [
  [/^You bought the (?<name>.+)\.$/, ({ own, drop }) => own.did(drop, 'bought')],
  [
    /^You caught the (?<name>.+) with only (?<left>[\d,]+) left, which was a bust\.$/,
    ({ own, drop, left }) => own.did(drop, 'overspent') && numberIn(left) === own.remaining
  ],
  [/^You caught the (?<name>.+) and rejected it\.$/, ({ own, drop }) => own.did(drop, 'rejected')],
  [/^You caught the (?<name>.+)\.$/, ({ own, drop }) => own.took(drop)],
  [/^You destroyed the (?<name>.+)\.$/, ({ own, drop }) => own.did(drop, 'ability', 'raze')],
  [
    /^You let the (?<name>.+) fall\.$/,
    ({ own, drop }) =>
      hasPassed(own.round, drop) &&
      !own.took(drop) &&
      !own.did(drop, 'held') &&
      !own.did(drop, 'ability', 'raze')
  ],
  [
    /^That cost (?<cost>[\d,]+) points?(, because the best finish from there lacks (?<combos>.+))?\.$/,
    ({ own, par, cost, combos = '' }) =>
      numberIn(cost) > 0 &&
      numberIn(cost) <= par.score - own.score &&
      Object.entries(COMBO_NAMES)
        .filter(([, { name }]) => combos.includes(name))
        .every(([combo]) => par.combos.includes(combo) && !own.combos.includes(combo))
  ],
  [
    /^That added (?<cost>[\d,]+) to your cost\.$/,
    ({ own, par, cost }) => own.outcome === 'cleared' && numberIn(cost) <= own.score - par.score
  ],
  [
    /^That cost you the run\.$/,
    ({ own, par }) => own.outcome !== 'cleared' && par.outcome === 'cleared'
  ],
  [
    /^Par took it too, but after other picks\.$/,
    ({ own, par, drop }) => own.took(drop) && par.took(drop) && !pickedAlike(own, par, drop.at)
  ],
  [
    /^Par made other picks, and did not need it\.$/,
    ({ own, par, drop }) => !par.took(drop) && !pickedAlike(own, par)
  ],
  [/^The coach found nothing better than this\.$/, ({ own, par }) => gap(own, par) === 0],
  [
    /^You took what par took, but with less time left\.$/,
    ({ own, par }) => pickedAlike(own, par) && own.seconds < par.seconds
  ],
  [/^The coach found no single choice/, ({ own, par, drop }) => !drop && gap(own, par) > 0]
];

/** Checks the advice on the first round of `setup`, and returns it. */
function checkedAdvice(setup, player) {
  const game = playGame(setup, player);
  const best = parGame(setup, game);
  const review = reviewRound(game, best, 0);
  const naming = { rules: game.round.rules, itemName: (kind) => esportsWords().categories[kind] };
  const advice = roundAdvice(review, game.results[0], best.results[0], naming);
  const facts = { own: watch(game), par: watch(best), drop: review.mistake?.drop };
  for (const sentence of advice.split(/(?<=\.) /)) {
    const [pattern, isTrue] = CLAIMS.find(([pattern]) => pattern.test(sentence));
    const { name, ...said } = pattern.exec(sentence).groups ?? {};
    if (name) expect(name).toBe(dropName(facts.drop, naming));
    expect(isTrue({ ...facts, ...said }), `Seed ${setup.seed}: ${sentence}`).toBe(true);
  }
  return advice;
}

const oneRound = (seed, mode, skippedRounds = 0) =>
  newSetup(seed, { mode, skippedRounds, roundLimit: 1 });
const SEEDS = Array.from({ length: Number(process.env.COACH_SEEDS ?? 6) }, (_, at) => at + 1);

test.each(['classic', 'arcade', 'coop', 'eco', 'perfect'])(
  'all that the coach says in %s is in the two replays',
  (mode) => {
    for (const seed of SEEDS) {
      const bot = ['novice', 'still', 'regular'][seed % 3];
      checkedAdvice(oneRound(seed, mode, mode === 'eco' ? 0 : seed % 5), createBot(bot, seed));
    }
  },
  600_000
);

test('a combo that the player earned is not given up', () => {
  const setup = oneRound(9, 'classic');
  expect(playGame(setup, () => 0).results[0].combos).toContain('speed');
  expect(checkedAdvice(setup, () => 0)).not.toContain('Speed Demon');
});

/** Plays as par does, and does `action` to the last item that par buys. */
function spoiler(setup, action) {
  const par = parGame(setup);
  const inputs = inputList(par.inputs[0]);
  const { round: end, did } = watch(par);
  const target = end.drops.findLastIndex((drop) => did(drop, 'bought'));
  let tick = 0;
  return ({ round }) => action(round, target) ?? inputs[tick++] ?? 0;
}

test('a rejected item did not fall', () => {
  const setup = oneRound(1, 'coop');
  const reject = (round, target) =>
    round.held === round.drops[target] ? { move: 0, kind: ACTIONS.reject, target: 0 } : undefined;
  expect(checkedAdvice(setup, spoiler(setup, reject))).toContain('and rejected it.');
});
