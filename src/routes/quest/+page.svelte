<script lang="ts">
  import Offered from '$lib/event/Offered.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import SavingsQuest from '$lib/quest/ui/SavingsQuest.svelte';
</script>

<svelte:head><title>Savings Quest</title></svelte:head>

<Offered isOffered={venue.policy.offers('quest')}>
  {#key venue.policy.remembersPlayer}<SavingsQuest />{/key}
</Offered>
