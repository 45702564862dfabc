import { fail } from '$lib/core/errors/error';
import {
  ACTIONS,
  canAct,
  usesLeft,
  type ActionInput,
  type Input
} from '$lib/thrifty/rules/actions';
import {
  playGame,
  roundCount,
  type Game,
  type Player,
  type Replay,
  type RoundInputs
} from '$lib/thrifty/rules/game';
import type { Round } from '$lib/thrifty/rules/round';
import { hasRules, rulesetOf } from '$lib/thrifty/rules/ruleset';
import { verifyMatch } from '$lib/thrifty/rules/showdown/verify';
import { decodeReplay } from './decode';

/** Undefined past the end of the round. */
export function inputAt({ moves, actions }: RoundInputs, tick: number): Input | undefined {
  for (const action of actions)
    if (action.tick === tick)
      return { move: moves[tick], kind: action.kind, target: action.target };
  return moves[tick];
}

export const inputList = (inputs: RoundInputs): Input[] =>
  inputs.moves.map((_, tick) => inputAt(inputs, tick) as Input);

function refuseAction(round: Round, { kind }: ActionInput): never {
  const { arcade, hold } = round.rules;
  if (!arcade && !hold) fail('replay.actionNotInMode');
  if (arcade && kind === ACTIONS.ability && usesLeft(round) === 0) fail('replay.abilityOverused');
  fail('replay.actionMistimed');
}

export function recordedPlayer({ inputs }: Replay): Player {
  return (game) => {
    const index = game.results.length;
    const input = inputs[index] && inputAt(inputs[index], game.inputs[index].moves.length);
    if (input === undefined) fail('replay.missingMoves', { round: index + 1 });
    if (typeof input !== 'number' && !canAct(game.round, input)) refuseAction(game.round, input);
    return input;
  };
}

/** Plays a replay through the rules, or fails with the cause. A Showdown gives a `Match`. */
export function verifyReplay(text: string): Game {
  const replay = decodeReplay(text);
  const { setup, inputs } = replay;
  if (!hasRules(setup)) fail('replay.newerRules', { version: setup.rulesVersion });
  const rules = rulesetOf(setup);
  if (rules.match) return verifyMatch(replay);
  if (setup.options.rival) fail('replay.invalidOptions');

  const rounds = roundCount(setup);
  if (rounds < 1 || setup.options.skippedRounds + rounds > rules.rounds.length) {
    fail('replay.unknownRounds');
  }
  if (inputs.length !== rounds && !rules.endsOnFailure)
    fail('replay.roundCount', { count: inputs.length, expected: rounds });

  const game = playGame(setup, recordedPlayer(replay));
  inputs.forEach(({ moves, actions }, at) => {
    const played = game.inputs[at];
    if (!played) fail('replay.extraRounds');
    if (moves.length > played.moves.length) fail('replay.extraMoves', { round: at + 1 });
    if (actions.length > played.actions.length) fail('replay.twoActions');
  });
  return game;
}
