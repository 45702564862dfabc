<script lang="ts">
  import { avatarArt } from '$lib/riskbag/art/avatars';
  import Art from '$lib/ui/Art.svelte';

  let { seat, isBot }: { seat: number; isBot: boolean } = $props();
</script>

<svg viewBox="-16 -16 32 32" aria-hidden="true"><Art layers={avatarArt(seat, isBot)} /></svg>

<style>
  svg {
    width: 1.6em;
    height: 1.6em;
  }
</style>
