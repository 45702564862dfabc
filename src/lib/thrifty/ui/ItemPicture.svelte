<svelte:options namespace="svg" />

<script lang="ts">
  import { itemArt, PRICE_Y } from '$lib/thrifty/art/gear';
  import type { Category } from '$lib/thrifty/rules/tuning';
  import Art from '$lib/ui/Art.svelte';
  import { look } from './look.svelte';

  let {
    category,
    price,
    busts = false
  }: { category: Category; price: number; busts?: boolean } = $props();
</script>

<Art layers={itemArt(category, look.current.gear[category], busts)} />
<text
  class="display"
  y={PRICE_Y + 9}
  font-size={price > 999 ? 23 : 27}
  text-anchor="middle"
  fill="#fff"
>
  {price}
</text>
