<!-- Takes hand-overs in a corner of the big display. -->
<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import Scanner from '$lib/ui/codes/Scanner.svelte';
  import TextCodes from '$lib/ui/codes/TextCodes.svelte';
  import { CodeExchange } from './code-exchange.svelte';
  import ExchangeStatus from './ExchangeStatus.svelte';

  let { onclose }: { onclose: () => void } = $props();

  /** The answer is on a public screen, so it stays no longer than the other device needs. */
  const SHOWN_MS = { done: 5000, waiting: 90_000 };

  const exchange = new CodeExchange({ isUnattended: true });
  const { failure } = $derived(exchange.importer);
  const isDone = $derived(exchange.left?.toSend === 0 && exchange.left.toReceive === 0);

  $effect(() => {
    if (!exchange.text && !failure) return;
    const timer = setTimeout(
      () => exchange.rest(),
      isDone || failure ? SHOWN_MS.done : SHOWN_MS.waiting
    );
    return () => clearTimeout(timer);
  });
</script>

<aside class={['panel', { answering: exchange.text }]} aria-label="Hand-over">
  {#if exchange.text}<TextCodes text={exchange.text} />{/if}
  {#if exchange.heard}<ExchangeStatus {exchange} />{/if}
  {#if failure}<p class="problem" role="alert">{explain(failure.cause)}</p>{/if}
  <Scanner
    isSmall
    facesUser
    otherwise="Use a backup file instead."
    onread={(text) => exchange.hear(text)}
    {onclose}
  />
</aside>

<style>
  aside {
    position: fixed;
    right: 0.6rem;
    bottom: 0.6rem;
    z-index: 5;
    display: grid;
    gap: 0.4rem;
    width: 11rem;
    padding: 0.5rem;
    font-size: 0.7rem;
  }
  .answering {
    width: min(22rem, 45vh);
  }
</style>
