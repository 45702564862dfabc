import { openLiveChannel, type LiveUpdate } from '$lib/thrifty/stage/broadcast';
import { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';

/** A window that was closed, or whose player quit, sends no last message. */
const SILENCE_MS = 2500;

/** Follows the game being played in another window of this browser. Create it as a component starts. */
export class LiveGame {
  readonly stage = new StageClient();
  /** The id of the broadcast on show. */
  followed = $state<string | null>(null);

  get isOn(): boolean {
    return this.stage.status !== null;
  }

  constructor(isWanted: (liveId: string) => boolean) {
    $effect(() => {
      let silence: ReturnType<typeof setTimeout> | undefined;
      const stop = (): void => {
        this.followed = null;
        this.stage.stop();
      };
      const channel = openLiveChannel();
      channel.onmessage = ({ data: { liveId, setup, isRunning } }: MessageEvent<LiveUpdate>) => {
        if (this.followed ? this.followed !== liveId : !isWanted(liveId)) return;
        clearTimeout(silence);
        if (!isRunning) return stop();
        if (!this.followed) this.stage.start({ by: 'broadcast', setup, liveId }, 1);
        this.followed = liveId;
        silence = setTimeout(stop, SILENCE_MS);
      };
      return () => {
        clearTimeout(silence);
        channel.close();
      };
    });
  }
}
