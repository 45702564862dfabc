// What a plain game does not need. It loads apart from the stage, so that it never holds up Play.
import { createBot } from '$lib/thrifty/players/bots';
import { ticksIn, type Player } from '$lib/thrifty/rules/game';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import { recordedPlayer } from '$lib/thrifty/rules/replay/verify';
import { follow } from './broadcast';
import type { MoveSource } from './game-runner';
import type { Checkpoint, StageSource } from './protocol';

export { broadcaster } from './broadcast';
export { drawDebug } from './draw/debug';
export { drawStress } from './draw/stress';
export { extensionFor } from './extension';

export function automaticMoves(source: Exclude<StageSource, { by: 'person' }>): MoveSource {
  if (source.by === 'broadcast') return follow(source.liveId);
  if (source.by === 'bot') return { player: createBot(source.bot, source.setup.seed) };
  return {
    player: recordedPlayer(source),
    prepare(runner) {
      if (source.from) runner.skipTo(source.from);
      if (source.paused) runner.pause();
    }
  };
}

/** Plays a stored game up to where it was left, and then gives the moves to `person`. */
export function resumedMoves(
  person: Player,
  from: Checkpoint & { staysPaused: boolean }
): MoveSource {
  const replay = decodeReplay(from.replay);
  let player = recordedPlayer(replay);
  return {
    player: (game) => player(game),
    prepare(runner) {
      runner.skipTo(ticksIn(replay.inputs));
      player = person;
      runner.pause(true);
      runner.pauses = from.pauses;
      if (!from.staysPaused) runner.resume(true);
    }
  };
}
