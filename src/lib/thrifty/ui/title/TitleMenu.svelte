<!-- The title's controls below Play. With Play there are never more than seven. -->
<script lang="ts">
  import { onMount, tick } from 'svelte';
  import { resolve } from '$app/paths';
  import { afterIdle } from '$lib/device/idle';
  import { offline } from '$lib/device/offline.svelte';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import DailyDialog from '$lib/thrifty/ui/daily/DailyDialog.svelte';
  import MoreGames from '$lib/thrifty/ui/modes/MoreGames.svelte';
  import { hasMoreGames, secondGame } from '$lib/thrifty/ui/modes/offered';
  import { playerProgress, today } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import HandInDialog from '$lib/thrifty/ui/share/HandInDialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import LanguageDialog from '$lib/ui/LanguageDialog.svelte';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import { CALENDAR, GRID, MENU, SCAN, TROPHY } from '$lib/ui/later-icons';
  import OfflineMark from '$lib/ui/OfflineMark.svelte';
  import MenuDialog, { type TitleDialog } from './MenuDialog.svelte';
  import ResumeButton from './ResumeButton.svelte';
  import SecondGame from './SecondGame.svelte';
  import TodaysBest from './TodaysBest.svelte';

  let { onidle }: { onidle: () => void } = $props();

  const DEMO_AFTER_MS = 30_000;
  const UPDATE_AFTER_MS = 4000;

  let Open = $state<TitleDialog | 'menu' | 'daily' | null>(null);
  let canResume = $state(false);
  let day = $state(today());
  let menuButton = $state<HTMLElement>();
  const second = $derived(secondGame());

  async function onclose(): Promise<void> {
    Open = null;
    await tick();
    // The button that opened it was in the menu, and has gone with it.
    if (document.activeElement === document.body) menuButton?.focus({ preventScroll: true });
  }

  $effect(() => {
    if (!Open) return afterIdle(DEMO_AFTER_MS, onidle);
  });

  $effect(() => {
    // A reload would lose a run that is only in memory.
    if (!offline.hasUpdate || Open || runSaver.atRisk || venue.stored.current.isManaged) return;
    let callOff: (() => void) | undefined;
    const stopWaiting = afterIdle(UPDATE_AFTER_MS, () => (callOff = offline.applyUpdate()));
    return () => {
      stopWaiting();
      callOff?.();
    };
  });

  onMount(() => void (venue.policy.remembersPlayer && playerProgress.catchUp()));
</script>

<svelte:document onvisibilitychange={() => (day = today())} />

{#if second}<SecondGame game={second} />{/if}
<div class="best">
  <ResumeButton onoffer={(isShown) => (canResume = isShown)}><TodaysBest /></ResumeButton>
</div>
<nav>
  {#if venue.policy.takesPrizeEntries}
    <button class="button" onclick={() => (Open = HandInDialog)}>
      <Icon d={SCAN} /> Hand in a run
    </button>
  {:else}
    <button
      class={['button', { fresh: !(day in playerProgress.current.dailies) }]}
      onclick={() => ([day, Open] = [today(), 'daily'])}
    >
      <Icon d={CALENDAR} /> Daily
    </button>
  {/if}
  <a class="button" href={resolve('/board/')}><Icon d={TROPHY} /> Leaderboard</a>
  {#if hasMoreGames()}
    <button class="button" onclick={() => (Open = MoreGames)}><Icon d={GRID} /> More games</button>
  {/if}
</nav>
<footer>
  <button
    class="button icon"
    aria-label="Menu"
    bind:this={menuButton}
    onclick={() => (Open = 'menu')}
  >
    <Icon d={MENU} />
  </button>
  <OfflineMark />
  <!-- Resume takes its place among the seven. The menu has it too. -->
  {#if !canResume}<LanguageSwitch onopen={() => (Open = LanguageDialog)} />{/if}
</footer>

{#if Open === 'menu'}<MenuDialog onopen={(dialog) => (Open = dialog)} {onclose} />
{:else if Open === 'daily'}{#key day}<DailyDialog {day} {onclose} />{/key}
{:else if Open}<Open {onclose} />{/if}
{#if Open}<IdleReset onreset={() => (Open = null)} />{/if}

<style>
  .best {
    flex: 1;
    display: grid;
    align-items: center;
    min-height: var(--target);
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  nav .button {
    position: relative;
    flex: 1;
    flex-direction: column;
    gap: 0.2rem;
    min-width: fit-content;
    min-height: 3.3rem;
    padding: 0 0.2rem;
    font-size: max(12px, 0.85rem);
  }
  nav :global(svg) {
    color: var(--glow);
    font-size: 1.05rem;
  }
  /* Today's deal is still to be played. */
  .fresh::after {
    content: '';
    position: absolute;
    inset: -0.2rem -0.2rem auto auto;
    width: 0.75rem;
    height: 0.75rem;
    border-radius: 50%;
    background: var(--gold);
  }
  footer {
    display: grid;
    grid-template-columns: var(--target) 1fr var(--target);
    align-items: center;
  }
</style>
