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
import { tuningFor } from '$lib/thrifty/rules/modes';
import type { Round } from '$lib/thrifty/rules/round';
import { TUNINGS } from '$lib/thrifty/rules/tuning';
import { decodeReplay } from './codec';
import { impossible, newer } from './error';

/** Undefined past the end of the round. */
export function inputAt({ moves, actions }: RoundInputs, tick: number): Input | undefined {
  const action = actions.find((one) => one.tick === tick);
  return action ? { move: moves[tick], kind: action.kind, target: action.target } : moves[tick];
}

export const inputList = (inputs: RoundInputs): Input[] =>
  inputs.moves.map((_, tick) => inputAt(inputs, tick) as Input);

function whyNot(round: Round, { kind }: ActionInput): string {
  const { arcade, hold } = round.tuning;
  if (!arcade && !hold) return 'it uses an action that its mode does not allow';
  return arcade && kind === ACTIONS.ability && usesLeft(round) === 0
    ? 'it uses an ability more often than allowed'
    : 'it uses an action at a moment when the rules do not allow it';
}

export function recordedPlayer({ inputs }: Replay): Player {
  return (game) => {
    const index = game.results.length;
    const input = inputs[index] && inputAt(inputs[index], game.inputs[index].moves.length);
    if (input === undefined) throw impossible(`its moves stop before round ${index + 1} ends`);
    if (typeof input !== 'number' && !canAct(game.round, input))
      throw impossible(whyNot(game.round, input));
    return input;
  };
}

/** Plays a replay through the rules and returns the finished game, or throws a `ReplayError`. */
export function verifyReplay(text: string): Game {
  const replay = decodeReplay(text);
  const { setup, inputs } = replay;
  if (!TUNINGS[setup.rulesVersion]) throw newer(`rules version ${setup.rulesVersion}`);
  const tuning = tuningFor(setup);

  const rounds = roundCount(setup);
  if (rounds < 1 || setup.options.skippedRounds + rounds > tuning.rounds.length) {
    throw impossible('it asks for rounds that do not exist');
  }
  if (inputs.length !== rounds && !tuning.endsOnFailure)
    throw impossible(`it has ${inputs.length} of ${rounds} rounds`);

  const game = playGame(setup, recordedPlayer(replay));
  inputs.forEach(({ moves, actions }, at) => {
    const played = game.inputs[at];
    if (!played) throw impossible('it has rounds after the game has ended');
    if (moves.length > played.moves.length)
      throw impossible(`its moves go on after round ${at + 1} ends`);
    if (actions.length > played.actions.length) throw impossible('it has two actions on one tick');
  });
  return game;
}
