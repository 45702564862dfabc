<script lang="ts">
  import { avatarArt, type Mood } from '$lib/riskbag/art/avatars';
  import type { BotStyle } from '$lib/riskbag/rules/match';
  import Art from '$lib/ui/Art.svelte';

  let { look, bot, mood = 'calm' }: { look: number; bot: BotStyle | null; mood?: Mood } = $props();
</script>

<svg viewBox="-16 -16 32 32" aria-hidden="true"><Art layers={avatarArt(look, bot, mood)} /></svg>

<style>
  svg {
    width: 1.6em;
    height: 1.6em;
  }
</style>
