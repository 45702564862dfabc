<script lang="ts">
  import { isOnOffer } from '$lib/event/games';
  import Offered from '$lib/event/Offered.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import SavingsQuest from '$lib/quest/ui/SavingsQuest.svelte';
</script>

<svelte:head><title>Savings Quest</title></svelte:head>

<Offered isOffered={isOnOffer('quest')}>
  {#key venue.isBooth}<SavingsQuest />{/key}
</Offered>
