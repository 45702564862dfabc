<!-- Shows codes and scans at the same time, so that two devices held face to face bring each other up to date. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import ImportStatus from '$lib/booth/backup/ImportStatus.svelte';
  import { explain } from '$lib/core/errors/explain';
  import Scanner from '$lib/ui/codes/Scanner.svelte';
  import TextCodes from '$lib/ui/codes/TextCodes.svelte';
  import { CodeExchange } from './code-exchange.svelte';
  import ExchangeStatus from './ExchangeStatus.svelte';

  interface Props {
    /** Shown until another device answers. */
    joinCode?: string;
    /** This device is joining the event in the other's codes. */
    join?: boolean;
    onclose: () => void;
  }

  let { joinCode, join = false, onclose }: Props = $props();

  const exchange = new CodeExchange({ join: untrack(() => join) });
  const { progress, failure, outcome } = $derived(exchange.importer);
  const text = $derived(exchange.text || joinCode);
  const hasNews = $derived(
    outcome && (outcome.isPack || outcome.forks.length + outcome.refusedEntries > 0)
  );

  onMount(() => {
    if (!join && !joinCode) void exchange.answer();
  });
</script>

<div class="exchange">
  {#if text}<TextCodes {text} />{/if}
  <div class="stack">
    <ExchangeStatus {exchange} />
    {#if exchange.problem}<p class="warning" role="alert">{explain(exchange.problem)}</p>{/if}
    {#if progress || failure || hasNews}<ImportStatus importer={exchange.importer} />{/if}
    <Scanner
      facesUser
      isSmall={!!text}
      otherwise="The other device can still read the codes here. To bring its news back, import a backup from it."
      onread={(read) => exchange.hear(read)}
      {onclose}
    />
  </div>
</div>

<style>
  .exchange {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    align-items: start;
    gap: 0.8rem;
  }
</style>
