<script lang="ts">
  import { afterIdle, onInput } from '$lib/device/idle';
  import { venue } from './venue.svelte';

  interface Props {
    onreset: () => void;
    /** For a screen that people watch without touching it. */
    atLeastSeconds?: number;
    /** Counts down even on a device that does not run unattended. */
    always?: boolean;
  }

  let { onreset, atLeastSeconds = 0, always = false }: Props = $props();

  const COUNTDOWN_SECONDS = 10;
  const idleMs = $derived(Math.max(atLeastSeconds, venue.settings?.idleSeconds ?? 30) * 1000);
  let deadline = $state<number | null>(null);
  let secondsLeft = $state(0);

  $effect(() => {
    if (!venue.policy.runsUnattended && !always) return;
    if (deadline === null)
      return afterIdle(idleMs, () => (deadline = performance.now() + COUNTDOWN_SECONDS * 1000));

    const end = deadline;
    const count = (): void => {
      const left = Math.ceil((end - performance.now()) / 1000);
      secondsLeft = left;
      if (left > 0) return;
      deadline = null;
      onreset();
      venue.endTurn();
    };
    count();
    const timer = setInterval(count, 250);
    const stopListening = onInput(() => (deadline = null));
    return () => {
      clearInterval(timer);
      stopListening();
    };
  });
</script>

{#if deadline !== null}
  <!-- As a popover it lies above an open dialog too. -->
  <div class="panel" role="alert" popover="manual" {@attach (element) => element.showPopover?.()}>
    <b aria-hidden="true">{secondsLeft}</b>
    <p><strong>Still there?</strong> Touch the screen or press a key to carry on.</p>
  </div>
{/if}

<style>
  div {
    position: fixed;
    inset: auto 0 1.5rem;
    z-index: 9;
    display: flex;
    align-items: center;
    gap: 0.9rem;
    width: min(24rem, 100vw - 1.5rem);
    margin: auto;
    padding: 0.8rem 1rem;
    border: 2px solid var(--gold);
    color: inherit;
    box-shadow: 0 0 2rem #000;
    pointer-events: none;
    animation: rise-in 0.25s;
  }
  b {
    min-width: 1.2em;
    color: var(--gold);
    font-size: 3rem;
    text-align: center;
  }
  strong {
    display: block;
  }
</style>
