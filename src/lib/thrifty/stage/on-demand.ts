// What a plain game does not need. It loads apart from the stage, so that it never holds up Play.
import { createBot } from '$lib/thrifty/players/bots';
import { startGame, ticksIn, type Player } from '$lib/thrifty/rules/game';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import { recordedPlayer } from '$lib/thrifty/rules/replay/verify';
import { follow } from './broadcast';
import { extensionFor } from './extension';
import { GameRunner, type MoveSource } from './game-runner';
import type { Checkpoint, StageSource } from './protocol';
import { seekTo, takeUpFrom } from './skip-ahead';
import type { OpenedGame } from './stage';

export { broadcaster } from './broadcast';
export { drawDebug } from './draw/debug';
export { drawStress } from './draw/stress';

type Moves = MoveSource & { player: Player };

/** Plays a stored game up to where it was left, and then gives the moves to `person`. */
function resumedMoves(person: Player, from: Checkpoint & { staysPaused: boolean }): Moves {
  const replay = decodeReplay(from.replay);
  let player = recordedPlayer(replay);
  return {
    player: (game) => player(game),
    prepare(runner) {
      runner.skipTo(ticksIn(replay.inputs));
      player = person;
      takeUpFrom(runner, from);
    }
  };
}

function movesOf(source: StageSource, person: Player): Moves {
  switch (source.by) {
    case 'person':
      return source.from ? resumedMoves(person, source.from) : { player: person };
    case 'broadcast':
      return follow(source.liveId);
    case 'bot':
      return { player: createBot(source.bot, source.setup.seed) };
    case 'replay':
      return { player: recordedPlayer(source), prepare: (runner) => seekTo(runner, source) };
  }
}

export function openGame(source: StageSource, person: Player): OpenedGame {
  const moveSource = movesOf(source, person);
  return {
    runner: new GameRunner(startGame(source.setup), moveSource.player, source.by === 'person'),
    moveSource,
    extension: extensionFor(source)
  };
}
