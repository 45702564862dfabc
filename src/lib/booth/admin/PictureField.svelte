<script lang="ts">
  import { changePicture } from '$lib/booth/events/manage';
  import { reencodePicture } from '$lib/booth/events/picture';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { useAdmin } from './state.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';

  let { name, label, size }: { name: string; label: string; size: number } = $props();

  const admin = useAdmin();
</script>

<div class="row">
  <FilePicker
    {label}
    accept="image/*"
    onpick={(file) =>
      admin.attempt(async () => changePicture(name, await reencodePicture(file, size)))}
  />
  {#if look.pictures[name]}
    <button
      class="button"
      aria-label="Remove: {label}"
      onclick={() => admin.attempt(() => changePicture(name, null))}
    >
      Remove
    </button>
  {/if}
</div>
