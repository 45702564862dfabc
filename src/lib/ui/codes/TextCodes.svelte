<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { keepAwake } from '$lib/device/wake-lock';
  import QrCode from '$lib/ui/QrCode.svelte';
  import { QUICK_CODES, toFrameStream, type FrameStream } from './frames';

  let { text }: { text: string } = $props();

  function prepare(text: string): { stream?: FrameStream; refusal?: string } {
    try {
      return { stream: toFrameStream(text) };
    } catch (error) {
      return { refusal: explain(error) };
    }
  }

  // A text that is worked out again, and is the same, is not packed again.
  const shownText = $derived(text);
  const { stream, refusal } = $derived(prepare(shownText));
  let number = $state(0);

  $effect(() => {
    if (!stream || stream.partCount === 1) return;
    const timer = setInterval(() => number++, 1000 / QUICK_CODES.perSecond);
    return () => clearInterval(timer);
  });
  $effect(() => keepAwake());
</script>

{#if stream}
  <div data-parts={stream.partCount} data-endless>
    <QrCode text={stream.frame(number)} label="QR code for the other device" correction="low" />
  </div>
{:else}
  <p class="problem" role="alert">{refusal}</p>
{/if}

<style>
  div {
    width: min(100%, var(--code-size, 72 * var(--vh)));
    margin: auto;
  }
</style>
