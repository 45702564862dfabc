import { ticksIn, type Replay, type RoundInputs } from '$lib/thrifty/rules/game';
import { inputAt } from '$lib/thrifty/rules/replay/verify';
import type { Director, Performer } from './director';

/** A game in progress: its replay so far. Each one stands alone, so a window can join at any time. */
export interface Bulletin extends Replay {
  liveId: string;
  /** False while it is paused, when the field is nobody's to see, and once it is over. */
  isRunning: boolean;
}

const EVERY_MS = 100;
/** A follower further behind than this skips ahead. */
const MOST_LAG_TICKS = 30;

export const openLiveChannel = (): BroadcastChannel => new BroadcastChannel('thrifty-live.1');

let outgoing: BroadcastChannel | undefined;

export function broadcaster(liveId: string): (director: Director) => void {
  let sentAt = 0;
  return ({ game: { setup, inputs }, isRunning }) => {
    if (isRunning && performance.now() - sentAt < EVERY_MS) return;
    sentAt = performance.now();
    (outgoing ??= openLiveChannel()).postMessage({
      liveId,
      setup,
      inputs,
      isRunning
    } satisfies Bulletin);
  };
}

/** Plays a broadcast game's moves as they arrive. */
export function follow(liveId: string): Performer {
  let known: RoundInputs[] = [];
  const channel = openLiveChannel();
  channel.onmessage = ({ data }: MessageEvent<Bulletin>): void => {
    if (data.liveId === liveId) known = data.inputs;
  };
  const lagOf = ({ game }: Director): number => ticksIn(known) - ticksIn(game.inputs);
  return {
    player: ({ results, inputs }) =>
      inputAt(known[results.length], inputs[results.length].moves.length) ?? 0,
    mustWait: (director) => director.phase !== 'outro' && lagOf(director) <= 0,
    afterFrame(director) {
      while (director.isRunning && lagOf(director) > MOST_LAG_TICKS) director.tick();
      // Only the latest of what was skipped is worth showing.
      director.cues.splice(0, director.cues.length - 1);
    },
    leave: () => channel.close()
  };
}
