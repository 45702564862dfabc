<script lang="ts">
  import { changeSettings } from '$lib/booth/events/manage';
  import { addressWarning, tidyAddress } from '$lib/event/practice-link';
  import { useAdmin } from './state.svelte';
  import Field from './Field.svelte';

  let { address }: { address: string } = $props();

  const admin = useAdmin();
  const warning = $derived(addressWarning(address));
</script>

<Field
  label="Public address"
  placeholder="https://example.org/thrifty/"
  help="Where the practice QR code sends visitors, on their own mobile data."
  maxlength={200}
  value={address}
  onchange={(typed) => admin.attempt(() => changeSettings({ publicAddress: tidyAddress(typed) }))}
/>
{#if warning}<p class="warning">{warning}</p>{/if}
