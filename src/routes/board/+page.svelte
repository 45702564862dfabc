<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { preferences } from '$lib/device/preferences';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import Leaderboard from '$lib/thrifty/ui/board/Leaderboard.svelte';
  import { launch } from '$lib/thrifty/ui/launch';
  import StorageWarning from '$lib/thrifty/ui/StorageWarning.svelte';
  import Menu from '$lib/ui/Menu.svelte';

  // A turn never leads here, and the last visitor's claim code must not be shown to the next.
  if (preferences.current.lastRunId) venue.endTurn();

  const home = (): Promise<void> => goto(resolve('/'));
</script>

<svelte:head><title>Leaderboard · {venue.title}</title></svelte:head>

<main>
  <Menu>
    {#snippet warning()}<StorageWarning />{/snippet}
    <Leaderboard onplay={launch} onback={home} />
  </Menu>
  <IdleReset onreset={home} />
</main>
