<script lang="ts">
  import { keepAwake } from '$lib/device/wake-lock';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { EASY_CODES } from './frames';

  let { frames }: { frames: string[] } = $props();

  let shown = $state(0);
  /** For a handheld scanner, which reads one code for each press. */
  let isByHand = $state(false);
  const at = $derived(shown % frames.length);

  $effect(() => {
    if (isByHand || frames.length === 1) return;
    const timer = setInterval(() => shown++, 1000 / EASY_CODES.perSecond);
    return () => clearInterval(timer);
  });
  $effect(() => keepAwake());
</script>

<div data-parts={frames.length} {@attach (element) => element.scrollIntoView({ block: 'nearest' })}>
  <QrCode text={frames[at]} label="Code {at + 1} of {frames.length}" correction="low" />
  {#if frames.length > 1}
    <p>
      <b>{at + 1} of {frames.length}</b>
      {#if isByHand}<button class="button" onclick={() => shown++}>Next</button>{/if}
      <button class="button" onclick={() => (isByHand = !isByHand)}>
        {isByHand ? 'Cycle' : 'Hold still'}
      </button>
    </p>
  {/if}
</div>

<style>
  div {
    width: min(100%, var(--code-size, 72 * var(--vh)));
    margin: auto;
  }
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4rem;
    margin-top: 0.4rem;
  }
  b {
    flex: 1;
    white-space: nowrap;
  }
</style>
