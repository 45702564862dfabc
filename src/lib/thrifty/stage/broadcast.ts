import { storageName } from '$lib/device/storage-name';
import { dayOfDeal } from '$lib/thrifty/progress/daily';
import { ticksIn, type Player, type Replay } from '$lib/thrifty/rules/game';
import { inputAt } from '$lib/thrifty/rules/replay/verify';
import type { GameRunner, MoveSource } from './game-runner';

/** A game in progress: its replay so far. Each one stands alone, so a window can join at any time. */
export interface LiveUpdate extends Replay {
  liveId: string;
  /** False while it is paused, when the field is nobody's to see, and once it is over. */
  isRunning: boolean;
  /** It is being played on another device, and came through the hub. */
  isRelayed?: boolean;
}

const EVERY_MS = 100;
const NO_MOVES = { moves: [], actions: [] };
/** A follower further behind than this skips ahead. */
const MOST_LAG_TICKS = 12;

export const openLiveChannel = (): BroadcastChannel =>
  new BroadcastChannel(storageName('thrifty-live.1'));

let outgoing: BroadcastChannel | undefined;

export function broadcaster(liveId: string): (runner: GameRunner) => void {
  let sentAt = 0;
  return ({ game, isRunning }) => {
    const { setup, inputs, rivalInputs } = game;
    if (isRunning && performance.now() - sentAt < EVERY_MS) return;
    sentAt = performance.now();
    // Whoever saw the daily deal would have an easy first try at it.
    if (dayOfDeal(setup.seed, Date.now())) return;
    (outgoing ??= openLiveChannel()).postMessage({
      liveId,
      setup,
      inputs,
      rivalInputs,
      isRunning
    } satisfies LiveUpdate);
  };
}

/** Keeps the latest moves of one broadcast, and catches up with them after each frame. */
export function receive(liveId: string): MoveSource & { known: Omit<Replay, 'setup'> } {
  const channel = openLiveChannel();
  const receiver: ReturnType<typeof receive> = {
    known: { inputs: [] },
    afterFrame(runner) {
      const lag = (): number => ticksIn(receiver.known.inputs) - ticksIn(runner.game.inputs);
      while (runner.isRunning && lag() > MOST_LAG_TICKS * runner.speed) runner.tick();
      // Only the latest of what was skipped is worth showing.
      runner.cues.splice(0, runner.cues.length - 1);
    },
    leave: () => channel.close()
  };
  channel.onmessage = ({ data }: MessageEvent<LiveUpdate>): void => {
    if (data.liveId === liveId) receiver.known = data;
  };
  return receiver;
}

/** Plays a broadcast game's moves as they arrive. */
export function follow(liveId: string): MoveSource & { player: Player } {
  const receiver = receive(liveId);
  return {
    ...receiver,
    player: ({ results: { length: index }, inputs }) =>
      inputAt(receiver.known.inputs[index] ?? NO_MOVES, inputs[index].moves.length) ?? 0,
    mustWait: ({ phase, game }) =>
      phase !== 'outro' && ticksIn(receiver.known.inputs) <= ticksIn(game.inputs)
  };
}
