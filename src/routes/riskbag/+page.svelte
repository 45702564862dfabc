<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import Offered from '$lib/event/Offered.svelte';
  import RiskBag from '$lib/riskbag/ui/RiskBag.svelte';
</script>

<svelte:head><title>Risk Bag</title></svelte:head>

<Offered isOffered={venue.policy.offers('riskbag')}><RiskBag /></Offered>
