<script lang="ts">
  import type { Move } from '$lib/riskbag/rules/match';
  import {
    MATERIALS,
    noMaterials,
    totalOf,
    type Material,
    type Materials
  } from '$lib/riskbag/rules/pieces';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import Dialog from '$lib/ui/Dialog.svelte';
  import PieceCounts from './PieceCounts.svelte';
  import PieceIcon from './PieceIcon.svelte';

  interface Props {
    rules: Ruleset;
    vault: Materials;
    onmove: (move: Move) => void;
    onclose: () => void;
  }

  let { rules, vault, onmove, onclose }: Props = $props();

  let give = $state.raw(noMaterials());
  const isFull = $derived(totalOf(give) === rules.tradeGives);

  function giveOne(material: Material): void {
    if (!isFull && give[material] < vault[material])
      give = { ...give, [material]: give[material] + 1 };
  }

  function take(get: Material): void {
    if (!isFull) return;
    onmove({ type: 'trade', give, get });
    onclose();
  }
</script>

<Dialog title="Trade {rules.tradeGives} for 1" {onclose}>
  <div class="row">
    {#each MATERIALS as piece (piece)}
      <button
        class="button grow"
        aria-label={{ pcb: 'Give a PCB', blueprint: 'Give a Blueprint', battery: 'Give a Battery' }[
          piece
        ]}
        aria-disabled={isFull || give[piece] >= vault[piece]}
        onclick={() => giveOne(piece)}
      >
        <PieceIcon {piece} />
        {vault[piece] - give[piece]}
      </button>
    {/each}
  </div>
  <div class="row">
    <p class="grow row" role="status">
      <span class="label">
        {isFull ? 'You give' : `Pick ${rules.tradeGives - totalOf(give)} more`}
      </span>
      <PieceCounts of={give} hidesNone />
    </p>
    <!-- @wc-context: a choice -->
    <button class="button" onclick={() => (give = noMaterials())}>Clear</button>
  </div>
  <div class="row">
    {#each MATERIALS as piece (piece)}
      <button
        class="button primary grow"
        aria-label={{ pcb: 'Get a PCB', blueprint: 'Get a Blueprint', battery: 'Get a Battery' }[
          piece
        ]}
        aria-disabled={!isFull}
        onclick={() => take(piece)}
      >
        +<PieceIcon {piece} />
      </button>
    {/each}
  </div>
</Dialog>

<style>
  .grow {
    font-size: 1.3rem;
  }
</style>
