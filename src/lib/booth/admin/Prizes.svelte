<!-- The event's prizes, one at a time. It opens on the next that is to be closed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Run } from '$lib/thrifty/boards/run';
  import { prizesOf } from '$lib/thrifty/record/standing';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import ClaimCheck from './ClaimCheck.svelte';
  import Field from './Field.svelte';
  import PrizeBoard from './PrizeBoard.svelte';
  import { doubtsAbout } from '$lib/booth/prizes/doubts';

  let { log, runs }: { log: StoredLog; runs: Run[] } = $props();

  const prizes = $derived(prizesOf(log.facts));
  const doubts = $derived(prizes.length > 1 ? doubtsAbout(log, runs) : []);
  const isClosed = (id: string): boolean => id in log.facts.results;
  let chosen = $state(untrack(mostPressing));
  const prize = $derived(prizes.find(({ id }) => id === chosen) ?? prizes.at(-1));

  function mostPressing(): string | undefined {
    const open = prizes.map(({ id }) => id).filter((id) => !isClosed(id));
    return (
      open.find((id) => id === log.facts.tournament?.final?.prize) ?? doubts[0]?.prize ?? open[0]
    );
  }

  function labelOf(id: string, name: string): string {
    if (doubts.some((doubt) => doubt.prize === id)) return `${name} (needs a look)`;
    return isClosed(id) ? /* @wc-include */ `${name} (closed)` : `${name} (not closed)`;
  }
</script>

{#if prize}
  {#if prizes.some(({ id }) => isClosed(id))}<ClaimCheck {log} {runs} />{/if}
  {#if prizes.length > 1}
    <section class="panel card">
      <Field
        label="Prize"
        help="They are listed in the order in which they end. Close them in that order."
        options={prizes.map(({ id, name }) => [id, labelOf(id, name)])}
        value={prize.id}
        onchange={(id) => (chosen = id)}
      />
    </section>
  {/if}
  {#key prize.id}<PrizeBoard {prize} {log} {runs} />{/key}
{/if}
