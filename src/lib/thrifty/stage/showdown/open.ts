// Showdown's part of the stage. It loads when a match starts.
import { createMatchBot } from '$lib/thrifty/players/showdown-bots';
import { roundCount, ticksIn, type Replay } from '$lib/thrifty/rules/game';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import type { Move } from '$lib/thrifty/rules/round';
import {
  isRoundOver,
  roundOf,
  startMatch,
  type Match,
  type Players,
  type SidePlayer
} from '$lib/thrifty/rules/showdown/match';
import { SIDES, type Side } from '$lib/thrifty/rules/showdown/result';
import { recordedMove, recordedSide } from '$lib/thrifty/rules/showdown/verify';
import { createHouse } from '$lib/thrifty/rules/versions/v2/house';
import { receive } from '$lib/thrifty/stage/broadcast';
import type { MoveSource } from '$lib/thrifty/stage/game-runner';
import type { StageSource } from '$lib/thrifty/stage/protocol';
import { seekTo, takeUpFrom } from '$lib/thrifty/stage/skip-ahead';
import type { OpenedGame } from '$lib/thrifty/stage/stage';
import type { Steering } from '$lib/thrifty/stage/steering';
import { matchExtension } from './draw';
import { MatchRunner } from './match-runner';
import { isSplit } from './rival';

type Known = Omit<Replay, 'setup'>;

/** The moves that are known before they are played, and what the stage has to do about them. */
interface Script {
  known(): Known;
  moveSource: MoveSource;
}

const NOTHING: Known = { inputs: [] };

const knownMove = (known: Known, match: Match, side: Side): Move | undefined =>
  recordedMove((side ? known.rivalInputs : known.inputs) ?? [], match, side);

/** Whether there is a move for the coming tick, for each side that the house does not play. */
function canPlayOn(known: Known, match: Match): boolean {
  const sides = match.setup.options.rival === 'player' ? SIDES : [SIDES[0]];
  return sides.every(
    (side) => roundOf(match, side).outcome || knownMove(known, match, side) !== undefined
  );
}

function scriptOf(source: StageSource, match: Match): Script {
  if (source.by === 'replay')
    return { known: () => source, moveSource: { prepare: (runner) => seekTo(runner, source) } };
  if (source.by === 'broadcast') {
    const receiver = receive(source.liveId);
    const mustWait: MoveSource['mustWait'] = ({ phase }) =>
      phase === 'play' && !canPlayOn(receiver.known, match);
    return { known: () => receiver.known, moveSource: { ...receiver, mustWait } };
  }
  if (source.by === 'bot' || !source.from) return { known: () => NOTHING, moveSource: {} };

  const { from } = source;
  const stored = decodeReplay(from.replay);
  // In the last round the rival's remainder is played in view, because its end saves the run.
  const hasRemainder = (): boolean =>
    !!match.round.outcome && !isRoundOver(match) && match.inputs.length < roundCount(match.setup);
  const isBehind = (): boolean =>
    ticksIn(match.inputs) < ticksIn(stored.inputs) ||
    (isSplit(source)
      ? ticksIn(match.rivalInputs) < ticksIn(stored.rivalInputs ?? [])
      : hasRemainder());
  const prepare: MoveSource['prepare'] = (runner) => {
    runner.skipWhile(isBehind);
    takeUpFrom(runner, from);
  };
  return { known: () => stored, moveSource: { prepare } };
}

export function openMatch(source: StageSource, steerings: Steering[]): OpenedGame {
  const { setup, ghost } = source;
  const match = startMatch(setup);
  const { known, moveSource } = scriptOf(source, match);
  const person: SidePlayer = (_, side) =>
    knownMove(known(), match, side) ?? (steerings[side].nextInput(roundOf(match, side)) as Move);
  const isHouse = setup.options.rival !== 'player';
  const players: Players = [
    source.by === 'bot' ? createMatchBot(source.bot, setup.seed) : person,
    isHouse ? createHouse(setup) : ghost ? recordedSide(ghost.inputs) : person
  ];
  const canHurry = (): boolean => isHouse || !!ghost || canPlayOn(known(), match);
  return {
    runner: new MatchRunner(match, players, canHurry),
    moveSource,
    extension: matchExtension(source)
  };
}
