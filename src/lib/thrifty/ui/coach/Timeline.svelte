<script lang="ts">
  import { SPONSOR_ART } from '$lib/thrifty/art/power-ups';
  import type { ReviewedDrop, RoundReview } from '$lib/thrifty/players/coach/review';
  import type { Naming } from '$lib/thrifty/text';
  import ItemPicture from '$lib/thrifty/ui/ItemPicture.svelte';
  import PowerUpPicture from '$lib/thrifty/ui/PowerUpPicture.svelte';
  import Art from '$lib/ui/Art.svelte';
  import { dropName } from './round-advice';

  let { review, naming }: { review: RoundReview; naming: Naming } = $props();

  function describe({ drop, byPlayer, byPar }: ReviewedDrop): string {
    const name = dropName(drop, naming);
    let label = `${name}: not taken`;
    if (byPlayer && byPar) label = `${name}: taken by you and par`;
    else if (byPlayer) label = `${name}: taken by you`;
    else if (byPar) label = `${name}: taken by par`;
    if (drop !== review.mistake?.drop) return label;
    return [label, 'This was your costliest choice.'].join('. ');
  }
</script>

<ol aria-label="What fell, in order">
  {#each review.drops as reviewed, at (at)}
    {const { drop, byPlayer, byPar } = $derived(reviewed)}
    <li class={{ taken: byPlayer || byPar, mistake: drop === review.mistake?.drop }}>
      <svg viewBox="-40 -44 80 88" role="img" aria-label={describe(reviewed)}>
        {#if drop.kind === 'item'}<ItemPicture category={drop.category} price={drop.price} />
        {:else if drop.kind === 'powerUp'}<PowerUpPicture
            kind={drop.powerUp}
            rules={naming.rules}
          />
        {:else}<Art layers={SPONSOR_ART} />{/if}
      </svg>
      <b class={['you', { on: byPlayer }]} aria-hidden="true">{byPlayer ? 'You' : ''}</b>
      <b class={['par', { on: byPar }]} aria-hidden="true">{byPar ? 'Par' : ''}</b>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(2.35rem, 1fr));
    gap: 0.45rem 0;
  }
  li {
    display: grid;
    gap: 0.1rem;
    padding: 0.1rem 0;
    border-radius: 0.4rem;
  }
  svg {
    width: 100%;
    opacity: 0.45;
  }
  .taken svg,
  .mistake svg {
    opacity: 1;
  }
  .mistake {
    background: #ff667833;
    outline: 2px solid var(--bad);
  }
  /* Two lanes run under the drops, one for each of you. */
  b {
    min-height: 0.95rem;
    background: linear-gradient(var(--lane) 0 0) 0 50% / 100% 1px no-repeat;
    color: var(--ink);
    font-size: max(12px, 0.7rem);
    line-height: 1.02rem;
    text-align: center;
    text-transform: uppercase;
    overflow-wrap: anywhere;
  }
  .you {
    --lane: #8fdcff;
  }
  .par {
    --lane: var(--gold);
  }
  .on {
    margin: 0 1px;
    border-radius: 0.5rem;
    background: var(--lane);
  }
</style>
