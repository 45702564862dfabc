<!-- Plays the music for whatever is on the stage. It draws nothing. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '$lib/device/preferences';
  import { liveSpeaker } from '$lib/device/sound';
  import { MUSIC_VOLUME, MusicPlayer } from './music-player';
  import { tensionOf } from './music-score';
  import type { StageClient } from './stage-client.svelte';

  let { stage }: { stage: StageClient } = $props();

  const BOOK_EVERY_MS = 250;
  let visibility = $state<DocumentVisibilityState>('visible');
  const tension = $derived(tensionOf(stage.status));
  const isPlaying = $derived(
    !!tension && !stage.isSilent && visibility === 'visible' && !preferences.current.muted
  );

  $effect(() => {
    if (!isPlaying) return;
    let player: MusicPlayer | undefined;
    function book(): void {
      const speaker = liveSpeaker();
      if (!speaker || !tension) return;
      // Someone who plays by ear needs the drops' tones more than the tune.
      player ??= new MusicPlayer(speaker, MUSIC_VOLUME / (preferences.current.dropCues ? 3 : 1));
      player.book(tension);
    }
    untrack(book);
    const timer = setInterval(book, BOOK_EVERY_MS);
    return () => {
      clearInterval(timer);
      player?.stop();
    };
  });
</script>

<svelte:document bind:visibilityState={visibility} />
