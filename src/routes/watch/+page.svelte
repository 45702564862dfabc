<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { AppError, fail } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { tidyName } from '$lib/core/names';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { readSharedRun, type SharedRun } from '$lib/thrifty/boards/shared-run';
  import DailyGuard from '$lib/thrifty/ui/daily/DailyGuard.svelte';
  import ShareButton from '$lib/thrifty/ui/share/ShareButton.svelte';
  import Watch from '$lib/thrifty/ui/watch/Watch.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';

  let opened = $state.raw<SharedRun | AppError | null>(null);

  function open(): void {
    try {
      if (!location.hash) fail('link.empty');
      opened = readSharedRun(location.href, venue.settings?.blockedWords);
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      opened = error;
    }
  }

  function close(): void {
    if (page.state.playerName) history.back();
    else void goto(resolve('/'));
  }

  afterNavigate(open);
</script>

<svelte:head><title>Replay · {venue.title}</title></svelte:head>
<svelte:window onhashchange={open} />

<main>
  {#if opened instanceof AppError}
    <ErrorScreen title="Cannot play this replay">
      {explain(opened)}
      {#snippet actions()}
        <a class="button primary" href={resolve('/board/')}>Leaderboard</a>
        <a class="button" href={resolve('/')}>Back to {venue.title}</a>
      {/snippet}
    </ErrorScreen>
  {:else if opened}
    {#key opened}
      {const { game, replay, name } = $derived(opened)}
      {const playerName = $derived(page.state.playerName ?? (name || undefined))}
      <DailyGuard seed={game.setup.seed}>
        <Watch {game} {playerName} canRace onclose={close}>
          <ShareButton
            {replay}
            name={tidyName(playerName ?? '')}
            canHandIn={!!page.state.isOwnRun && !venue.policy.takesPrizeEntries}
            isIcon
          />
        </Watch>
      </DailyGuard>
    {/key}
  {:else}
    <p class="screen soft" role="status">Checking the replay…</p>
  {/if}
  <IdleReset onreset={() => goto(resolve('/'))} atLeastSeconds={90} />
</main>

<style>
  p {
    display: grid;
    place-items: center;
  }
</style>
