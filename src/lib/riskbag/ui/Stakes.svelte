<script lang="ts">
  import { store } from '$lib/riskbag/client/store.svelte';
  import { tensionOf } from '$lib/riskbag/players/pace';
  import { bustChance, shareOf } from '$lib/riskbag/rules/pieces';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { percentOf, stakesOf } from '$lib/riskbag/text/stakes';

  let { view }: { view: MatchView } = $props();

  const chance = $derived(bustChance(view.bag, view.hand));
  const [risk, damage] = $derived(stakesOf(view));
  const { showsOdds } = $derived(store.player);
  /** Green when a draw is safe, and then from amber to red. */
  const hue = $derived(chance.busts === 0 ? 146 : 48 - 58 * tensionOf(shareOf(chance)));
</script>

<div role="group" aria-label="The next draw" style:--hue={showsOdds ? hue : 146}>
  {#if showsOdds}
    <span class="gauge" style:scale="{shareOf(chance)} 1"></span>
    <b class="display">{percentOf(chance)}</b>
    <p><strong>Bust chance</strong> {chance.busts} of {chance.of} pieces</p>
  {/if}
  <p class="stakes"><strong>{risk}</strong> {damage}</p>
</div>

<style>
  div {
    --colour: hsl(var(--hue) 100% 70%);
    position: relative;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.4rem;
    padding: 0.1rem 0.45rem 0.3rem;
    overflow: hidden;
    border: 1px solid var(--colour);
    border-radius: 0.45rem;
    background: var(--dark);
  }
  .gauge {
    position: absolute;
    inset: auto 0 0;
    height: 0.25rem;
    background: var(--colour);
    transform-origin: left;
    transition: scale 0.25s;
  }
  b {
    color: var(--colour);
    font-size: 1.6rem;
    line-height: 1;
  }
  p {
    display: grid;
    font-size: max(12px, 0.75rem);
    line-height: 1.2;
    text-align: left;
  }
  strong {
    color: var(--colour);
  }
  .stakes {
    margin-left: auto;
    text-align: right;
  }
</style>
