import { ticksIn, type Replay, type RoundInputs } from '$lib/thrifty/rules/game';
import { inputAt } from '$lib/thrifty/rules/replay/verify';
import type { GameRunner, MoveSource } from './game-runner';

/** A game in progress: its replay so far. Each one stands alone, so a window can join at any time. */
export interface LiveUpdate extends Replay {
  liveId: string;
  /** False while it is paused, when the field is nobody's to see, and once it is over. */
  isRunning: boolean;
}

const EVERY_MS = 100;
/** A follower further behind than this skips ahead. */
const MOST_LAG_TICKS = 30;

export const openLiveChannel = (): BroadcastChannel => new BroadcastChannel('thrifty-live.1');

let outgoing: BroadcastChannel | undefined;

export function broadcaster(liveId: string): (runner: GameRunner) => void {
  let sentAt = 0;
  return ({ game: { setup, inputs }, isRunning }) => {
    if (isRunning && performance.now() - sentAt < EVERY_MS) return;
    sentAt = performance.now();
    (outgoing ??= openLiveChannel()).postMessage({
      liveId,
      setup,
      inputs,
      isRunning
    } satisfies LiveUpdate);
  };
}

/** Plays a broadcast game's moves as they arrive. */
export function follow(liveId: string): MoveSource {
  let known: RoundInputs[] = [];
  const channel = openLiveChannel();
  channel.onmessage = ({ data }: MessageEvent<LiveUpdate>): void => {
    if (data.liveId === liveId) known = data.inputs;
  };
  const lagOf = ({ game }: GameRunner): number => ticksIn(known) - ticksIn(game.inputs);
  return {
    player: ({ results, inputs }) =>
      inputAt(known[results.length], inputs[results.length].moves.length) ?? 0,
    mustWait: (runner) => runner.phase !== 'outro' && lagOf(runner) <= 0,
    afterFrame(runner) {
      while (runner.isRunning && lagOf(runner) > MOST_LAG_TICKS) runner.tick();
      // Only the latest of what was skipped is worth showing.
      runner.cues.splice(0, runner.cues.length - 1);
    },
    leave: () => channel.close()
  };
}
