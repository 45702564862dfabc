<script lang="ts">
  import PublicAddress from '$lib/booth/admin/PublicAddress.svelte';
  import { venue } from '$lib/event/venue.svelte';
</script>

<section class="panel card">
  <PublicAddress address={venue.settings?.publicAddress ?? ''} />
</section>
