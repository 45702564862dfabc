<svelte:options namespace="svg" />

<script lang="ts">
  import { itemArt, PICTURE_BOX, PRICE_Y } from '$lib/thrifty/art/gear';
  import type { Category } from '$lib/thrifty/rules/constants';
  import { priceText } from '$lib/thrifty/subjects/money';
  import Art from '$lib/ui/Art.svelte';
  import { look } from './look.svelte';

  let {
    category,
    price,
    busts = false
  }: { category: Category; price: number; busts?: boolean } = $props();
  const picture = $derived(look.pictures[category]);
</script>

<Art layers={itemArt(category, look.current.gear[category], busts, !!picture)} />
{#if picture && !busts}<image
    href={picture}
    x={PICTURE_BOX.x}
    y={PICTURE_BOX.y}
    width={PICTURE_BOX.width}
    height={PICTURE_BOX.height}
  />{/if}
<text
  class="display"
  y={PRICE_Y + 9}
  font-size={price > 999 ? 23 : 27}
  textLength={priceText(price).length > 4 ? 54 : undefined}
  lengthAdjust="spacingAndGlyphs"
  text-anchor="middle"
  fill="#fff"
>
  {priceText(price)}
</text>
