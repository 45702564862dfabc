// The players who are not people. They load apart from the stage, so that they never hold up Play.
import { createBot } from '$lib/thrifty/players/bots';
import { recordedPlayer } from '$lib/thrifty/rules/replay/verify';
import { follow } from './broadcast';
import type { Performer } from './director';
import type { Cast } from './protocol';

export { broadcaster } from './broadcast';

export function standIn(cast: Exclude<Cast, { by: 'person' }>): Performer {
  if (cast.by === 'broadcast') return follow(cast.liveId);
  return {
    player: cast.by === 'bot' ? createBot(cast.bot, cast.setup.seed) : recordedPlayer(cast)
  };
}
