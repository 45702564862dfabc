import { deriveSeed } from '$lib/core/random';
import { canAct, type Input } from './actions';
import type { ModeRules, RoundSpec } from './mode-rules';
import { createRound, type Move, type Round } from './round';
import { rulesetOf } from './ruleset';
import { resultOf, type RoundResult } from './score';
import type { Setup } from './setup';
import { DEALERS } from './versions/dealers';
import { step, type RoundEvent } from './step';

/** Something besides moving, such as an ability aimed at a drop. Classic has none. */
export interface Action {
  tick: number;
  kind: number;
  target: number;
}

export interface RoundInputs {
  /** One for every tick of the round. */
  moves: Move[];
  actions: Action[];
}

/** All that it takes to play a game again. */
export interface Replay {
  setup: Setup;
  inputs: RoundInputs[];
  /** The other side of a Showdown. It is stored only if that side is not the house. */
  rivalInputs?: RoundInputs[];
}

/** A game in progress. It records its own replay as it goes. */
export interface Game extends Replay {
  round: Round;
  results: RoundResult[];
}

/** Chooses the input for the coming tick: a person's controls, a bot or a recording. */
export type Player = (game: Game) => Input;

/** The most that a game can have. */
export function roundCount(setup: Setup): number {
  const { roundLimit, skippedRounds } = setup.options;
  return roundLimit || rulesetOf(setup).rounds.length - skippedRounds;
}

/** The number, from 1, under which the `index`th round played is listed in the rules. */
export function roundNumber({ options }: Setup, index: number): number {
  return options.skippedRounds + index + 1;
}

function assisted({ assistPercent }: ModeRules, spec: RoundSpec): RoundSpec {
  const { ticks, gap, fall } = spec;
  const stretched = (value: number): number => (value * assistPercent) / 100;
  return {
    ...spec,
    ticks: stretched(ticks),
    gap: stretched(gap),
    fall: (fall * 100) / assistPercent
  };
}

export function openRound(setup: Setup, index: number): Round {
  const rules = rulesetOf(setup);
  const number = roundNumber(setup, index);
  const { assist, sponsor, mirror } = setup.options;
  const spec = assist ? assisted(rules, rules.rounds[number - 1]) : rules.rounds[number - 1];
  const seed = deriveSeed(setup.seed, number);
  const drops = DEALERS[rules.dealer](rules, spec, seed, sponsor);
  if (mirror) for (const drop of drops) drop.x = rules.field.width - drop.x;
  return createRound(rules, spec, drops);
}

export function startGame(setup: Setup): Game {
  return { setup, inputs: [{ moves: [], actions: [] }], round: openRound(setup, 0), results: [] };
}

/** Plays one tick of the current round, which must not have ended. An action that is not allowed is left out. */
export function playTick(game: Game, input: Input, events?: RoundEvent[]): void {
  const { round } = game;
  const { moves, actions } = game.inputs[game.results.length];
  if (typeof input !== 'number' && canAct(round, input))
    actions.push({ tick: moves.length, kind: input.kind, target: input.target });
  moves.push(typeof input === 'number' ? input : input.move);
  step(round, input, events);
  if (round.outcome) game.results.push(resultOf(round, round.outcome));
}

export function ticksIn(inputs: RoundInputs[]): number {
  return inputs.reduce((sum, { moves }) => sum + moves.length, 0);
}

export function isOver({ setup, round, results }: Game): boolean {
  // Asked on every tick, so the rules are looked up only when a round has ended.
  if (!round.outcome) return false;
  const hasFailed = round.outcome !== 'cleared';
  return results.length === roundCount(setup) || (hasFailed && !!round.rules.endsOnFailure);
}

export function startNextRound(game: Game): void {
  game.round = openRound(game.setup, game.results.length);
  game.inputs.push({ moves: [], actions: [] });
}

export function playGame(setup: Setup, player: Player): Game {
  const game = startGame(setup);
  while (!isOver(game)) {
    if (game.round.outcome) startNextRound(game);
    playTick(game, player(game));
  }
  return game;
}
