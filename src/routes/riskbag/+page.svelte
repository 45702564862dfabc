<script lang="ts">
  import { isOnOffer } from '$lib/event/games';
  import Offered from '$lib/event/Offered.svelte';
  import RiskBag from '$lib/riskbag/ui/RiskBag.svelte';
</script>

<svelte:head><title>Risk Bag</title></svelte:head>

<Offered isOffered={isOnOffer('riskbag')}><RiskBag /></Offered>
