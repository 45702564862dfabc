// What a plain game does not need. It loads apart from the stage, so that it never holds up Play.
import { createBot } from '$lib/thrifty/players/bots';
import { recordedPlayer } from '$lib/thrifty/rules/replay/verify';
import { follow } from './broadcast';
import type { MoveSource } from './game-runner';
import type { StageSource } from './protocol';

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
