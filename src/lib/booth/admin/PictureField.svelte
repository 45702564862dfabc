<script lang="ts">
  import { changePicture } from '$lib/booth/events/manage';
  import { reencodePicture } from '$lib/booth/events/picture';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { useDesk } from './desk.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';

  let { name, label, size }: { name: string; label: string; size: number } = $props();

  const desk = useDesk();
</script>

<div class="row">
  <FilePicker
    {label}
    accept="image/*"
    onpick={(file) =>
      desk.attempt(async () => changePicture(name, await reencodePicture(file, size)))}
  />
  {#if look.pictures[name]}
    <button
      class="button"
      aria-label="Remove: {label}"
      onclick={() => desk.attempt(() => changePicture(name, null))}
    >
      Remove
    </button>
  {/if}
</div>
