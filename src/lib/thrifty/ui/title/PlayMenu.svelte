<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import DailyDialog from '$lib/thrifty/ui/daily/DailyDialog.svelte';
  import ModesDialog from '$lib/thrifty/ui/modes/ModesDialog.svelte';
  import { offeredModes } from '$lib/thrifty/ui/modes/offered';
  import { playerProgress, today } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import HandIn from '$lib/thrifty/ui/share/HandIn.svelte';
  import OpenLink from '$lib/thrifty/ui/share/OpenLink.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { CALENDAR, CHART, GRID, SCAN } from '$lib/ui/later-icons';

  /** `onbusy` is told whether one of its dialogs is open. */
  let { onbusy }: { onbusy: (isBusy: boolean) => void } = $props();

  let open = $state<'modes' | 'daily' | 'link' | 'handIn' | null>(null);
  let day = $state(today());
  const onclose = (): void => void (open = null);

  $effect(() => onbusy(open !== null));
  onMount(() => void (venue.policy.remembersPlayer && playerProgress.catchUp()));
</script>

<svelte:document onvisibilitychange={() => (day = today())} />

<div>
  {#if offeredModes().length > 0}<button class="button" onclick={() => (open = 'modes')}>
      <Icon d={GRID} /> Modes
    </button>{/if}
  {#if venue.policy.takesPrizeEntries}
    <button class="button" onclick={() => (open = 'handIn')}>
      <Icon d={SCAN} /> Hand in a run
    </button>
  {:else}
    <button
      class={['button', { fresh: !(day in playerProgress.current.dailies) }]}
      onclick={() => ([day, open] = [today(), 'daily'])}
    >
      <Icon d={CALENDAR} /> Daily
    </button>
    <a class="button icon" aria-label="Progress" href={resolve('/progress/')}><Icon d={CHART} /></a>
    <button class="button icon" aria-label="Open a link" onclick={() => (open = 'link')}>
      <Icon d={SCAN} />
    </button>
  {/if}
</div>

{#if open === 'modes'}<ModesDialog {onclose} />
{:else if open === 'daily'}{#key day}<DailyDialog {day} {onclose} />{/key}
{:else if open === 'link'}<OpenLink {onclose} />
{:else if open === 'handIn'}<Dialog title="Hand in a run" {onclose}>
    <HandIn facesUser />
  </Dialog>{/if}
{#if open}<IdleReset onreset={onclose} />{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  .button:not(.icon) {
    position: relative;
    flex: auto;
    padding: 0;
    font-size: 0.95rem;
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
</style>
