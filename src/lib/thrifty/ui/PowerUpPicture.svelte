<svelte:options namespace="svg" />

<script lang="ts">
  import { LABEL_Y, powerUpArt, powerUpInk } from '$lib/thrifty/art/power-ups';
  import type { PowerUp } from '$lib/thrifty/rules/tuning';
  import { POWER_UP_TEXT } from '$lib/thrifty/power-up-text';
  import Art from '$lib/ui/Art.svelte';

  let { kind }: { kind: PowerUp } = $props();
  const label = $derived(POWER_UP_TEXT[kind].short);
</script>

<Art layers={powerUpArt(kind)} />
<text
  class="display"
  y={LABEL_Y + 5}
  font-size={label.length > 4 ? 12 : 15}
  text-anchor="middle"
  fill={powerUpInk(kind)}
>
  {label}
</text>
