<script lang="ts">
  import type { Component } from 'svelte';
  import { resolve } from '$app/paths';
  import { afterIdle } from '$lib/device/idle';
  import { installer } from '$lib/device/install.svelte';
  import { offline } from '$lib/device/offline.svelte';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import Icon from '$lib/ui/Icon.svelte';
  import { DOWNLOAD, HELP, SLIDERS, TROPHY } from '$lib/ui/later-icons';
  import InstallSteps from '$lib/ui/InstallSteps.svelte';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import OfflineMark from '$lib/ui/OfflineMark.svelte';
  import Help from './Help.svelte';
  import PlayMenu from './PlayMenu.svelte';
  import ResumeButton from './ResumeButton.svelte';
  import Settings from './Settings.svelte';
  import TodaysBest from './TodaysBest.svelte';

  let { onidle }: { onidle: () => void } = $props();

  const DEMO_AFTER_MS = 30_000;
  const UPDATE_AFTER_MS = 4000;

  let OpenDialog = $state<Component<{ onclose: () => void }> | null>(null);
  let isElsewhere = $state(false);
  const isBusy = $derived(OpenDialog !== null || isElsewhere);
  const onclose = (): void => void (OpenDialog = null);

  $effect(() => {
    if (!isBusy) return afterIdle(DEMO_AFTER_MS, onidle);
  });

  $effect(() => {
    // A reload would lose a run that is only in memory.
    if (!offline.hasUpdate || isBusy || runSaver.atRisk || venue.stored.current.isManaged) return;
    let callOff: (() => void) | undefined;
    const stopWaiting = afterIdle(UPDATE_AFTER_MS, () => (callOff = offline.applyUpdate()));
    return () => {
      stopWaiting();
      callOff?.();
    };
  });
</script>

<div class="best">
  <ResumeButton><TodaysBest /></ResumeButton>
</div>
<PlayMenu onbusy={(busy) => (isElsewhere = busy)} />
<nav>
  <a class="button" href={resolve('/board/')}><Icon d={TROPHY} /> Leaderboard</a>
  <button class="button icon" aria-label="Guide" onclick={() => (OpenDialog = Help)}>
    <Icon d={HELP} />
  </button>
  <button class="button icon" aria-label="Settings" onclick={() => (OpenDialog = Settings)}>
    <Icon d={SLIDERS} />
  </button>
  <MuteButton />
</nav>
<footer>
  <OfflineMark />
  {#if installer.canInstall && venue.policy.letsPlayerLeave}
    <button class="button" onclick={() => installer.prompt() || (OpenDialog = InstallSteps)}>
      <Icon d={DOWNLOAD} /> Install
    </button>
  {/if}
</footer>

{#if OpenDialog}<OpenDialog {onclose} /><IdleReset onreset={onclose} />{/if}

<style>
  .best {
    display: grid;
    align-items: center;
    min-height: 2.3rem;
  }
  nav {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  a {
    min-width: fit-content;
    flex: 1;
    padding: 0;
    font-size: 0.95rem;
  }
  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-evenly;
    min-height: 1.6rem;
  }
  footer .button {
    border: 0;
    background: none;
    color: var(--glow);
    font-size: 0.9rem;
  }
</style>
