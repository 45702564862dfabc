<script lang="ts">
  import { countOf } from '$lib/core/format';
  import type { PublicSeat } from '$lib/riskbag/rules/view';
  import { TEMPERAMENT_NAMES } from '$lib/riskbag/text';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Counts from './Counts.svelte';
  import Gallery from './Gallery.svelte';

  let { player, onclose }: { player: PublicSeat; onclose: () => void } = $props();
</script>

<Dialog title={player.name} {onclose} wide>
  <p>
    {#if player.bot}A {TEMPERAMENT_NAMES[player.bot].toLowerCase()} bot.{/if}
    {player.hp === 0 ? 'Out.' : `${player.hp} HP.`}
    {#if player.forced > 0}Owes {countOf(player.forced, 'forced draw')}.{/if}
  </p>
  <p class="row"><span class="label">Vault</span> <Counts of={player.vault} /></p>
  {#if player.items.length > 0}<Gallery items={player.items} />{:else}<p class="soft">
      No items.
    </p>{/if}
</Dialog>
