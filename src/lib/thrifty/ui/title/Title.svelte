<script lang="ts">
  import { onMount, type Component } from 'svelte';
  import { resolve } from '$app/paths';
  import { afterIdle } from '$lib/device/idle';
  import { installer } from '$lib/device/install.svelte';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { offline } from '$lib/device/offline.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { keeper } from '$lib/thrifty/runs/keeper.svelte';
  import { GOAL, WHAT_SCORES } from '$lib/thrifty/text';
  import { later } from '$lib/thrifty/ui/later.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import OfflineMark from '$lib/ui/OfflineMark.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { DOWNLOAD, HELP, SLIDERS, TROPHY } from '$lib/ui/icons';
  import Logo from './Logo.svelte';

  let { onplay, onidle }: { onplay: () => void; onidle: () => void } = $props();

  const DEMO_AFTER_MS = 30_000;
  const UPDATE_AFTER_MS = 4000;

  let isAwake = $state(false);
  let Poster = $state<Component>();
  let dialog = $state<'Help' | 'Settings' | 'InstallSteps' | null>(null);
  let isElsewhere = $state(false);
  const isBusy = $derived(dialog !== null || isElsewhere);
  const OpenDialog = $derived(dialog && later.parts?.[dialog]);

  onMount(() => {
    isAwake = true;
    // The poster is the costliest thing here, and Play does not need it.
    if (!import.meta.env.SSR)
      import('./Poster.svelte').then((loaded) => (Poster = loaded.default), console.warn);
  });

  $effect(() => {
    if (!isBusy && later.parts) return afterIdle(DEMO_AFTER_MS, onidle);
  });

  $effect(() => {
    // A reload would lose a run that is only in memory.
    if (!offline.hasUpdate || isBusy || keeper.atRisk || venue.stored.current.isManaged) return;
    let callOff: (() => void) | undefined;
    const stopWaiting = afterIdle(UPDATE_AFTER_MS, () => (callOff = offline.applyUpdate()));
    return () => {
      stopWaiting();
      callOff?.();
    };
  });

  function open(wanted: typeof dialog): void {
    dialog = wanted;
    void later.load();
  }

  function playOnEnter({ key, target, repeat, defaultPrevented }: KeyboardEvent): void {
    if (repeat || defaultPrevented) return;
    if ((key === 'Enter' || key === ' ') && target === document.body) onplay();
  }
</script>

<svelte:window onkeydown={playOnEnter} />

<div class="screen">
  <div class="title">
    <header>
      <Logo />
      {#if later.parts}<later.parts.SecretDoor />{/if}
      <p class="pitch"><b>{GOAL}</b> <span class="soft">{WHAT_SCORES}</span></p>
      {#if later.parts}<later.parts.PrizeNote />{/if}
    </header>
    <div class="poster">
      <div>
        <Poster />
      </div>
      {#if later.parts}<later.parts.PracticeCode />{/if}
    </div>
    <div class="actions">
      <button
        class="button go"
        disabled={!isAwake}
        onclick={onplay}
        {@attach isAwake && lastInput.hasKeys && takeFocus}
      >
        Play
      </button>
      <div class="best">
        {#if later.parts}<later.parts.TodaysBest />{/if}
      </div>
      <div class="more">
        {#if later.parts}<later.parts.MoreWays onbusy={(busy) => (isElsewhere = busy)} />{/if}
      </div>
      <nav>
        <a class="button" href={resolve('/board/')}><Icon d={TROPHY} /> Leaderboard</a>
        <button class="button icon" aria-label="Guide" onclick={() => open('Help')}>
          <Icon d={HELP} />
        </button>
        <button class="button icon" aria-label="Settings" onclick={() => open('Settings')}>
          <Icon d={SLIDERS} />
        </button>
        <MuteButton />
      </nav>
      <footer>
        <OfflineMark />
        {#if installer.canInstall && !venue.isBooth}
          <button class="button" onclick={() => installer.prompt() || open('InstallSteps')}>
            <Icon d={DOWNLOAD} /> Install
          </button>
        {/if}
      </footer>
    </div>
  </div>
  {#if OpenDialog}<OpenDialog onclose={() => (dialog = null)} />{/if}
  {#if dialog && later.parts}<later.parts.IdleReset onreset={() => (dialog = null)} />{/if}
</div>

<style>
  .title {
    position: relative;
    display: grid;
    grid-template: 'header' auto 'poster' minmax(7rem, 1fr) 'actions' auto / minmax(0, 1fr);
    height: 100%;
    padding: min(2.2rem, 3 * var(--vh)) 0.75rem 0.2rem;
    text-align: center;
  }
  header {
    position: relative;
    grid-area: header;
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    z-index: 1;
  }
  .pitch {
    display: grid;
    margin-top: 0.2rem;
  }
  .pitch b {
    font-size: 1.25rem;
  }
  .poster {
    grid-area: poster;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.3rem 0 0.6rem;
  }
  .poster div {
    flex: 1;
    min-width: 0;
    height: 100%;
  }
  .poster :global(figure) {
    flex: 0 0 min(30%, 22 * var(--vh));
    font-size: 0.75rem;
  }
  .actions {
    grid-area: actions;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    width: min(100%, 20.5rem);
    margin: 0 auto;
  }
  .go {
    min-height: 4.2rem;
    border-radius: 1.1rem;
    font-size: 2.4rem;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    opacity: 1;
  }
  .go:focus-visible {
    outline-offset: 3px;
  }
  .best {
    display: grid;
    align-items: center;
    min-height: 2.3rem;
  }
  .more {
    min-height: var(--target);
  }
  nav {
    display: flex;
    gap: 0.35rem;
  }
  a {
    flex: 1;
    padding: 0;
    font-size: 0.95rem;
  }
  footer {
    display: flex;
    align-items: center;
    justify-content: space-evenly;
    min-height: var(--target);
  }
  footer .button {
    border: 0;
    background: none;
    color: var(--glow);
    font-size: 0.9rem;
  }
  @media (min-aspect-ratio: 6/5) {
    .title {
      --logo: min(6rem, 16 * var(--vh));
      align-content: center;
      grid-template: 'header poster' auto 'actions poster' auto / min(26rem, 56vw) minmax(0, 36rem);
      justify-content: center;
      gap: min(1.6rem, 3 * var(--vh)) 1rem;
      padding: 0.6rem 1.5rem 0;
    }
    header {
      align-self: end;
    }
    .pitch b {
      font-size: min(1.5rem, 3.2vw);
    }
    .poster {
      align-self: center;
      height: min(30rem, 94 * var(--vh));
      padding: 0;
    }
    .actions {
      align-self: start;
    }
    .go {
      min-height: min(4.2rem, 15 * var(--vh));
    }
    footer {
      min-height: min(var(--target), 7 * var(--vh));
    }
  }
</style>
