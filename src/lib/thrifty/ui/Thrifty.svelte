<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import Menu from '$lib/ui/Menu.svelte';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE } from '$lib/ui/icons';
  import { Flow } from './flow.svelte';
  import { followHistory } from './history.svelte';
  import Later from './Later.svelte';
  import { partLoader } from './part-loader.svelte';
  import { freshPlan } from './plan';
  import Arena from './play/Arena.svelte';
  import PauseMenu from './play/PauseMenu.svelte';
  import { session, shown } from './session.svelte';
  import Title from './title/Title.svelte';

  const flow = new Flow();
  const { stage } = flow;
  const isPaused = $derived(stage.status?.paused ?? false);
  const isOnStage = $derived(flow.view === 'game' || flow.view === 'attract');
  const toTitle = (): void => flow.leaveFor('title');
  const { resume, goBack } = followHistory(flow);
  const play = (plan = freshPlan()): void => session.play(plan);
  const ending = $derived(shown.state.is === 'ended' ? shown.state : null);
  /** A Showdown shows its rival by itself. */
  const ghost = $derived(stage.rules.match ? undefined : flow.plan?.rival);
  const run = $derived(shown.state.is === 'playing' ? shown.state.run : undefined);
</script>

<svelte:window onpopstate={goBack} />

<main data-screen={flow.screen}>
  <Arena {stage} hidden={!isOnStage || isPaused}>
    {#snippet buttons()}
      {#if flow.view === 'game'}
        <MuteButton />
        <button
          class="button icon"
          aria-label="Pause"
          onclick={() => stage.send({ type: 'pause' })}
        >
          <Icon d={PAUSE} />
        </button>
      {:else}
        <Later part="DemoBanner" />
      {/if}
    {/snippet}
    {#snippet side()}
      {#if ghost}
        <Later part="RaceScore" rival={ghost} {stage} />
      {:else}<Later part="TopScores" mode={stage.rules.mode} />{/if}
    {/snippet}
    {#snippet note()}
      {#if ghost}<Later part="RaceScore" rival={ghost} {stage} />{/if}
    {/snippet}
  </Arena>

  {#if stage.failed || (partLoader.state === 'failed' && (flow.isWaitingForParts || flow.view === 'entry'))}
    <ErrorScreen title="The game could not start">
      Part of it failed to load or has stopped. Your saved scores are safe.
    </ErrorScreen>
  {:else if isPaused}
    <PauseMenu
      {run}
      isDaily={flow.plan?.origin === 'daily'}
      pauses={stage.status?.pauses ?? 0}
      onresume={resume}
      onquit={() => flow.quit()}
    />
  {:else if flow.view === 'attract' && !stage.source}
    <Later part="AttractSlides" ondone={() => flow.demo()} />
  {:else if !isOnStage}
    <Menu>
      {#snippet warning()}<Later part="StorageWarning" />{/snippet}
      {#if flow.view === 'title'}
        <Title onplay={() => play()} onidle={() => flow.demo()} />
      {:else if shown.state.is === 'entering'}
        <Later
          part="PrizeEntry"
          run={shown.state.run}
          onenter={(name, bars) => session.enter(name, bars)}
          onback={toTitle}
        />
      {:else if partLoader.state !== 'loaded'}
        <ErrorScreen title="You scored {formatNumber(ending?.record.run.score ?? 0)}">
          {partLoader.state === 'failed'
            ? 'The rest of the app could not be loaded.'
            : 'Loading your result…'}
          <span>Your run is kept on this device as a Guest’s.</span>
        </ErrorScreen>
      {:else if flow.view === 'board'}
        <Later
          part="Leaderboard"
          followsGame
          mode={flow.plan?.setup.options.mode}
          onplay={venue.policy.offersRetries ? play : undefined}
          onback={toTitle}
        />
      {:else if ending}
        <Later
          part="GameOver"
          {ending}
          onsave={(draft) => flow.saveNameAndLeave(draft)}
          ondraft={(draft) => session.type(draft)}
          onplay={venue.policy.offersRetries ? play : undefined}
          onback={toTitle}
        />
      {/if}
    </Menu>
  {/if}
  {#if stage.failed}
    <Later part="IdleReset" onreset={() => runSaver.atRisk || location.reload()} />
  {:else if flow.view === 'attract'}
    <Later part="DemoExit" onend={toTitle} onplay={() => play()} />
  {:else if flow.view !== 'title'}
    {#key flow.view}
      <Later part="IdleReset" onreset={toTitle} atLeastSeconds={isOnStage && !isPaused ? 45 : 0} />
    {/key}
  {/if}
</main>

<style>
  main {
    position: fixed;
    inset: 0;
  }
</style>
