// What the corpus pins of a Thrifty game. The same functions recorded it, in the released commit.
import { createHash } from 'node:crypto';
import { factsOf } from '$lib/thrifty/rules/facts';
import { openRound, playGame, roundCount } from '$lib/thrifty/rules/game';
import { hintedItems } from '$lib/thrifty/rules/hint';
import { recordedPlayer, verifyReplay } from '$lib/thrifty/rules/replay/verify';
import { DEFAULT_OPTIONS } from '$lib/thrifty/rules/setup';

const digest = (values) =>
  createHash('sha256').update(JSON.stringify(values)).digest('base64url').slice(0, 12);

const dropFacts = ({ kind, x, at, category, price, value, powerUp, roll, reward, points, spree }) =>
  [kind, x, at, category, price, value, powerUp, roll, reward, points, spree?.at].join();

/** Every drop of every round that 50 seeds deal, the ones that nobody gets to see included. */
export function digestOfDeals(options, firstSeed) {
  const setups = Array.from({ length: 50 }, (_, at) => ({
    rulesVersion: 1,
    seed: firstSeed + at,
    options: { ...DEFAULT_OPTIONS, ...options }
  }));
  const roundsOf = (setup) =>
    Array.from({ length: roundCount(setup) }, (_, index) => openRound(setup, index));
  return digest(setups.flatMap(roundsOf).map(({ drops }) => drops.map(dropFacts)));
}

/** A replay's score, board and outcomes, with a digest of each round's result and of every tick. */
export function summaryOfGame(replay) {
  const game = verifyReplay(replay);
  const player = recordedPlayer(game);
  let ticks = 0;
  const hints = [];
  playGame(game.setup, (now) => {
    const { catcherX, remaining, ticksLeft, fallClock, lockedSlot, falling, timers } = now.round;
    for (const value of [catcherX, remaining, ticksLeft, fallClock, lockedSlot, ...falling])
      ticks = (Math.imul(ticks, 31) + value) | 0;
    if (timers.hint % 120 === 1) hints.push(hintedItems(now.round).map(dropFacts));
    return player(now);
  });
  const rounds = game.results.map(({ score, remaining, seconds, combos, slots }) => [
    [score, remaining, seconds, ...combos],
    slots.map(({ category, price, value }) => [category, price, value])
  ]);
  const { score, ruleset, outcomes } = factsOf(game);
  return [score, ruleset, outcomes, digest([rounds, ticks, hints])];
}
