<script lang="ts">
  import { QUEST_ICONS, type QuestIconName } from '$lib/quest/art/icons';
  import Art from '$lib/ui/Art.svelte';

  let { icon, size = '2.4rem' }: { icon: QuestIconName; size?: string } = $props();
</script>

<svg viewBox="-25 -25 50 50" style:width={size} aria-hidden="true">
  <Art layers={QUEST_ICONS[icon]} />
</svg>

<style>
  svg {
    display: block;
    aspect-ratio: 1;
    overflow: visible;
  }
</style>
