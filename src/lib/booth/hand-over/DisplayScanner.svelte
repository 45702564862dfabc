<!-- Takes hand-overs in a corner of the big display. -->
<script lang="ts">
  import Scanner from '$lib/ui/codes/Scanner.svelte';
  import TextCodes from '$lib/ui/codes/TextCodes.svelte';
  import { CodeExchange } from './code-exchange.svelte';
  import ExchangeStatus from './ExchangeStatus.svelte';

  interface Props {
    /** Whether a device is handing over. */
    isBusy: boolean;
    onclose: () => void;
  }

  let { isBusy = $bindable(), onclose }: Props = $props();

  /** The answer is on a public screen, so it goes soon after the other device has. */
  const SHOWN_MS = { done: 5000, waiting: 30_000 };

  const exchange = new CodeExchange({ isUnattended: true });
  let sightings = $state(0);

  function see(): void {
    sightings++;
    isBusy = true;
  }

  function rest(): void {
    exchange.rest();
    isBusy = false;
  }

  $effect(() => {
    void [sightings, exchange.text];
    if (!isBusy) return;
    const isOver = exchange.isDone || exchange.problem;
    const timer = setTimeout(rest, isOver ? SHOWN_MS.done : SHOWN_MS.waiting);
    return () => clearTimeout(timer);
  });
  $effect(() => rest);
</script>

<aside class="panel" aria-label="Hand-over">
  {#if exchange.text}<div class="code"><TextCodes text={exchange.text} /></div>{/if}
  <div class="side">
    {#if isBusy}<ExchangeStatus
        {exchange}
        firstStep="Keep the device in front of the camera."
      />{/if}
    <Scanner
      isSmall
      facesUser
      otherwise="Use a backup file instead."
      onread={(text) => exchange.hear(text)}
      onsee={see}
      {onclose}
    />
  </div>
</aside>

<style>
  /* Above a celebration, which the runs that it has just brought may set off. */
  aside {
    --preview-height: 5rem;
    position: fixed;
    bottom: 0.6rem;
    left: 0.6rem;
    z-index: 6;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem;
    max-width: calc(100vw - 1.2rem);
    padding: 0.5rem;
    font-size: 0.85rem;
  }
  .code {
    width: min(52 * var(--vh), 100vw - 2.4rem);
  }
  .side {
    display: grid;
    align-content: end;
    gap: 0.4rem;
    width: 13rem;
  }
</style>
