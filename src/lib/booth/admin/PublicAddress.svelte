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
  help="The practice QR code sends visitors here. Their phones must be able to reach it on mobile data."
  maxlength={200}
  value={address}
  onchange={(typed) => admin.attempt(() => changeSettings({ publicAddress: tidyAddress(typed) }))}
/>
{#if warning}<p class="warning">{warning}</p>{/if}
