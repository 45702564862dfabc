import { playGame, roundCount, type Game, type Player, type Replay } from '$lib/thrifty/rules/game';
import { TUNINGS } from '$lib/thrifty/rules/tuning';
import { decodeReplay } from './codec';
import { impossible, newer } from './error';

export function recordedPlayer({ inputs }: Replay): Player {
  return (game) => {
    const round = game.results.length;
    const move = inputs[round].moves[game.inputs[round].moves.length];
    if (move === undefined) throw impossible(`its moves stop before round ${round + 1} ends`);
    return move;
  };
}

/** Plays a replay through the rules and returns the finished game, or throws a `ReplayError`. */
export function verifyReplay(text: string): Game {
  const replay = decodeReplay(text);
  const { setup, inputs } = replay;
  const tuning = TUNINGS[setup.rulesVersion];
  if (!tuning) throw newer(`rules version ${setup.rulesVersion}`);

  const rounds = roundCount(setup);
  if (rounds < 1 || setup.options.skippedRounds + rounds > tuning.rounds.length) {
    throw impossible('it asks for rounds that do not exist');
  }
  if (inputs.length !== rounds) throw impossible(`it has ${inputs.length} of ${rounds} rounds`);
  if (inputs.some(({ actions }) => actions.length > 0)) {
    throw impossible('it uses an action that its mode does not allow');
  }

  const game = playGame(setup, recordedPlayer(replay));
  const overlong = inputs.findIndex(({ moves }, at) => moves.length > game.inputs[at].moves.length);
  if (overlong >= 0) throw impossible(`its moves go on after round ${overlong + 1} ends`);
  return game;
}
