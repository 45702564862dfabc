import { openLiveChannel, type Bulletin } from '$lib/thrifty/stage/broadcast';
import { Show } from '$lib/thrifty/ui/play/show.svelte';

/** A window that was closed, or whose player quit, says no goodbye. */
const SILENCE_MS = 2500;

/** Follows the game being played in another window of this browser. Create it as a component starts. */
export class LiveGame {
  readonly show = new Show();
  /** The id of the broadcast on show. */
  followed = $state<string | null>(null);

  get isOn(): boolean {
    return this.show.status !== null;
  }

  constructor(isWanted: (liveId: string) => boolean) {
    $effect(() => {
      let silence: ReturnType<typeof setTimeout> | undefined;
      const stop = (): void => {
        this.followed = null;
        this.show.stop();
      };
      const channel = openLiveChannel();
      channel.onmessage = ({ data: { liveId, setup, isRunning } }: MessageEvent<Bulletin>) => {
        if (this.followed ? this.followed !== liveId : !isWanted(liveId)) return;
        clearTimeout(silence);
        if (!isRunning) return stop();
        if (!this.followed) this.show.start({ by: 'broadcast', setup, liveId }, 1);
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
