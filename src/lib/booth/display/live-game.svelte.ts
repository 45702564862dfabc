import { venue } from '$lib/event/venue.svelte';
import { hub } from '$lib/net/hub.svelte';
import { receiveLiveGames } from '$lib/thrifty/runs/live-link';
import { openLiveChannel, type LiveUpdate } from '$lib/thrifty/stage/broadcast';
import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';

/** A window that was closed, or whose player quit, sends no last message. */
const SILENCE_MS = 2500;

/**
 * Follows a game in another window of this browser, or on a paired device. It stays with one game
 * until that ends. Create it as a component starts.
 */
export class LiveGame {
  /** The id of the broadcast on show. */
  followed = $state<string | null>(null);
  isHubConnected = $state(false);
  private lastLocalId = '';
  private silence: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly stage: StageClient,
    private readonly isWanted: (liveId: string) => boolean
  ) {
    $effect(() => {
      const channel = openLiveChannel();
      channel.onmessage = ({ data }: MessageEvent<LiveUpdate>) => {
        if (data.isRelayed) return;
        this.lastLocalId = data.liveId;
        this.hear(data);
      };
      return () => {
        clearTimeout(this.silence);
        channel.close();
      };
    });

    $effect(() => {
      if (!hub.credentials) return;
      const channel = openLiveChannel();
      const relay = (update: LiveUpdate): void => {
        if (update.liveId === this.lastLocalId) return;
        this.hear(update);
        // The stage's worker takes its moves from the channel.
        if (update.liveId === this.followed) channel.postMessage(update);
      };
      const link = { ...hub.credentials, event: venue.eventId };
      const hangUp = receiveLiveGames(link, relay, (is) => (this.isHubConnected = is));
      return () => {
        hangUp();
        channel.close();
      };
    });
  }

  private hear({ liveId, setup, isRunning }: LiveUpdate): void {
    if (this.followed ? this.followed !== liveId : !isRunning || !this.isWanted(liveId)) return;
    clearTimeout(this.silence);
    if (!isRunning) return this.stop();
    if (!this.followed) this.stage.start({ by: 'broadcast', setup, liveId }, 1);
    this.followed = liveId;
    this.silence = setTimeout(() => this.stop(), SILENCE_MS);
  }

  private stop(): void {
    this.followed = null;
    this.stage.stop();
  }
}
