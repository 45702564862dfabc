<svelte:options namespace="svg" />

<script lang="ts">
  import { LABEL_Y, powerUpArt, powerUpInk } from '$lib/thrifty/art/power-ups';
  import type { PowerUp } from '$lib/thrifty/rules/constants';
  import { powerUpText } from '$lib/thrifty/power-up-text';
  import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
  import Art from '$lib/ui/Art.svelte';

  let { kind, rules }: { kind: PowerUp; rules: ModeRules } = $props();
  const label = $derived(powerUpText(rules)[kind].short);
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
