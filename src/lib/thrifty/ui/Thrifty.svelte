<script lang="ts">
  import { tick } from 'svelte';
  import { afterNavigate, pushState, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { formatNumber } from '$lib/core/format';
  import { keepAwake } from '$lib/device/wake-lock';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import Trouble from '$lib/ui/Trouble.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE } from '$lib/ui/icons';
  import { Flow } from './flow.svelte';
  import { later } from './later.svelte';
  import Arena from './play/Arena.svelte';
  import PauseMenu from './play/PauseMenu.svelte';
  import Title from './title/Title.svelte';

  const flow = new Flow();
  const { show } = flow;
  const isPaused = $derived(show.status?.paused ?? false);
  const isOnStage = $derived(flow.view === 'game' || flow.view === 'attract');
  const toTitle = (): void => flow.leaveFor('title');

  /** Adds a step to the history, so that Back pauses the game instead of leaving the app. */
  function catchBack(): void {
    if (!page.state.isInGame) pushState('', { isInGame: true });
  }

  function play(): void {
    catchBack();
    flow.play();
  }

  function resume(): void {
    catchBack();
    show.send({ type: 'resume' });
  }

  function goBack(): void {
    if (flow.view === 'game') show.send({ type: 'pause' });
    else toTitle();
  }

  // The "Play" shortcut and link. The router takes no calls until this navigation has settled.
  afterNavigate(async () => {
    if (!page.url.searchParams.has('play') || !location.search) return;
    await tick();
    replaceState(resolve('/'), {});
    play();
  });

  $effect(() => {
    if (flow.view === 'game' && !isPaused) return keepAwake();
  });
</script>

<svelte:window onpopstate={goBack} />

<main data-screen={flow.screen}>
  <Arena {show} hidden={!isOnStage || isPaused}>
    {#snippet buttons()}
      {#if flow.view === 'game'}
        <MuteButton />
        <button class="button icon" aria-label="Pause" onclick={() => show.send({ type: 'pause' })}>
          <Icon d={PAUSE} />
        </button>
      {:else if later.parts}
        <later.parts.DemoBanner onend={toTitle} />
      {/if}
    {/snippet}
    {#snippet side()}
      {#if later.parts}<later.parts.TopScores />{/if}
    {/snippet}
  </Arena>

  {#if show.failed}
    <Trouble title="The game could not start">
      Part of it failed to load or has stopped. Your saved scores are safe.
    </Trouble>
  {:else if isPaused}
    <PauseMenu onresume={resume} onquit={() => flow.quit()} />
  {:else if !isOnStage}
    <div class="menus">
      {#if later.parts}<later.parts.StorageWarning />{/if}
      <div class="menu">
        {#if flow.view === 'title'}
          <Title onplay={play} onidle={() => flow.demo()} />
        {:else if later.parts && flow.view === 'board'}
          <later.parts.Leaderboard onplay={play} onback={toTitle} />
        {:else if later.parts && flow.ending}
          <later.parts.GameOver
            ending={flow.ending}
            onsave={(name) => flow.name(name)}
            onplay={play}
            onback={toTitle}
          />
        {:else}
          <Trouble title="You scored {formatNumber(flow.ending?.record.run.score ?? 0)}">
            {later.failed ? 'The rest of the app could not be loaded.' : 'Loading your result…'}
            Your run is kept on this device as a Guest’s.
          </Trouble>
        {/if}
      </div>
    </div>
  {/if}
</main>

<style>
  main,
  .menus {
    position: fixed;
    inset: 0;
  }
  .menus {
    display: flex;
    flex-direction: column;
  }
  /* The screen inside fills this box, and so makes room for a warning above it. */
  .menu {
    flex: 1;
    contain: strict;
  }
</style>
