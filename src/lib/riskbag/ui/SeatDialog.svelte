<script lang="ts">
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import type { PublicSeat } from '$lib/riskbag/rules/view';
  import { botLabel } from '$lib/riskbag/text/names';
  import { seatStatus } from '$lib/riskbag/text/seat';
  import Dialog from '$lib/ui/Dialog.svelte';
  import CardGrid from './CardGrid.svelte';
  import PieceCounts from './PieceCounts.svelte';

  let { rules, player, onclose }: { rules: Ruleset; player: PublicSeat; onclose: () => void } =
    $props();
</script>

<Dialog title={player.name} {onclose} wide>
  {#if player.bot}<p class="label">{botLabel(player.bot)}</p>{/if}
  <p>{seatStatus(player)}</p>
  <p class="row"><span class="label">Vault</span> <PieceCounts of={player.vault} /></p>
  {#if player.items.length > 0}<CardGrid {rules} items={player.items} />{:else}<p class="soft">
      This player has no items.
    </p>{/if}
</Dialog>
