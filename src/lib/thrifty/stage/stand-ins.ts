// What a plain game does not need. It loads apart from the stage, so that it never holds up Play.
import { createBot } from '$lib/thrifty/players/bots';
import { recordedPlayer } from '$lib/thrifty/rules/replay/verify';
import { follow } from './broadcast';
import type { Performer } from './director';
import type { Cast } from './protocol';

export { broadcaster } from './broadcast';
export { drawDebug } from './draw/debug';
export { drawStress } from './draw/stress';
export { kitFor } from './kit';

export function standIn(cast: Exclude<Cast, { by: 'person' }>): Performer {
  if (cast.by === 'broadcast') return follow(cast.liveId);
  if (cast.by === 'bot') return { player: createBot(cast.bot, cast.setup.seed) };
  return {
    player: recordedPlayer(cast),
    prepare(director) {
      if (cast.from) director.skipTo(cast.from);
      if (cast.paused) director.pause();
    }
  };
}
