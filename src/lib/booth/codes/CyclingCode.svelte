<script lang="ts">
  import { keepAwake } from '$lib/device/wake-lock';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { FRAMES_PER_SECOND } from './frames';

  let { frames }: { frames: string[] } = $props();

  let shown = $state(0);
  const at = $derived(shown % frames.length);

  $effect(() => {
    const timer = setInterval(() => shown++, 1000 / FRAMES_PER_SECOND);
    return () => clearInterval(timer);
  });
  $effect(() => keepAwake());
</script>

<div {@attach (element) => element.scrollIntoView({ block: 'center' })}>
  <QrCode text={frames[at]} label="Code {at + 1} of {frames.length}" correction="low" />
</div>

<style>
  div {
    width: min(100%, 72 * var(--vh));
    margin: auto;
  }
</style>
