<script lang="ts">
  import { changePicture } from '$lib/booth/events/manage';
  import { fitPicture, type PictureUse } from '$lib/booth/events/picture';
  import { openPicture } from '$lib/booth/events/picture-file';
  import { venue } from '$lib/event/venue.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import FilePicker from '$lib/ui/FilePicker.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';

  interface Props {
    name: string;
    label: string;
    use: PictureUse;
    /** Called once the picture is stored. */
    onchange?: (picture: string, before?: string) => unknown;
  }

  let { name, label, use, onchange }: Props = $props();

  const admin = useAdmin();
  const current = $derived(look.pictures[name]);

  async function store(file: File): Promise<void> {
    // Kept, because the organiser may have moved on by the time that a large photo is read.
    const [storedAs, before, onstored] = [name, current, onchange];
    const picture = fitPicture(await openPicture(file), use, venue.theme.colours.deep);
    await changePicture(storedAs, picture);
    await onstored?.(picture, before);
  }
</script>

<div class="row">
  <FilePicker {label} accept="image/*" onpick={(file) => admin.attempt(() => store(file))} />
  {#if current}
    <img src={current} alt="" />
    <button
      class="button"
      aria-label="Remove: {label}"
      onclick={() => admin.attempt(() => changePicture(name, null))}
    >
      Remove
    </button>
  {/if}
</div>

<style>
  img {
    max-width: 9rem;
    max-height: var(--target);
  }
</style>
