<script lang="ts">
  import Fold from '$lib/booth/admin/Fold.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import DeletionDay from './DeletionDay.svelte';
  import KeyPanel from './KeyPanel.svelte';
</script>

{#if venue.event && record.state}
  <Fold title="Contacts" hint="Save or recover their key, and choose when they are deleted.">
    <div class="columns"><KeyPanel log={record.state} /><DeletionDay log={record.state} /></div>
  </Fold>
{/if}
