import { fail } from '$lib/core/errors/error';
import { roundCount, type Replay, type RoundInputs } from '$lib/thrifty/rules/game';
import type { Move } from '$lib/thrifty/rules/round';
import { createHouse } from '$lib/thrifty/rules/versions/v2/house';
import { inputsOf, playMatch, type Match, type Players, type SidePlayer } from './match';
import type { Side } from './result';

/** Undefined where the recording has no move for the side's coming tick. */
export function recordedMove(recorded: RoundInputs[], match: Match, side: Side): Move | undefined {
  const index = match.inputs.length - 1;
  return recorded[index]?.moves[inputsOf(match, side)[index].moves.length];
}

/** A side's bank depends only on its own catches, so its moves fit against any rival. */
export function recordedSide(recorded: RoundInputs[]): SidePlayer {
  return (match, side) =>
    recordedMove(recorded, match, side) ??
    fail('replay.missingMoves', { round: match.inputs.length });
}

export function playersOf({ setup, inputs, rivalInputs = [] }: Replay): Players {
  const isHouse = setup.options.rival !== 'player';
  return [recordedSide(inputs), isHouse ? createHouse(setup) : recordedSide(rivalInputs)];
}

export function verifyMatch(replay: Replay): Match {
  const { setup, inputs, rivalInputs } = replay;
  const { skippedRounds, roundLimit, sponsor } = setup.options;
  // The bank ties the rounds together, and a sponsor's gifts would hand out credits.
  if (skippedRounds || roundLimit || sponsor) fail('replay.invalidOptions');
  const sides = rivalInputs ? [inputs, rivalInputs] : [inputs];
  const expected = roundCount(setup);
  for (const rounds of sides) {
    if (rounds.length !== expected) fail('replay.roundCount', { count: rounds.length, expected });
    if (rounds.some(({ actions }) => actions.length > 0)) fail('replay.actionNotInMode');
  }

  const match = playMatch(setup, playersOf(replay));
  sides.forEach((rounds, side) => {
    const played = inputsOf(match, side as Side);
    const at = rounds.findIndex(({ moves }, index) => moves.length > played[index].moves.length);
    if (at >= 0) fail('replay.extraMoves', { round: at + 1 });
  });
  return match;
}
