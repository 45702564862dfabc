<script lang="ts">
  import { PRODUCT_NAMES } from '$lib/event/games';
  import { PRODUCTS, type Product } from '$lib/quest/rules/tuning';
  import { PRODUCT_TEXT } from '$lib/quest/text';
  import ProductLink from '$lib/quest/ui/ProductLink.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import ThingIcon from '$lib/quest/ui/ThingIcon.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const quest = useQuest();
  const { products } = $derived(quest.profile);

  function hold(product: Product, isHeld: boolean): void {
    quest.catchUp();
    quest.change({
      products: PRODUCTS.filter((one) => (one === product ? isHeld : products.includes(one)))
    });
  }
</script>

{#each PRODUCTS as product (product)}
  {const { gives, is, risk, thing } = $derived(PRODUCT_TEXT[product])}
  {const isHeld = $derived(products.includes(product))}
  <section class={['card', { isHeld }]}>
    <h2 class="row"><ThingIcon {thing} />{PRODUCT_NAMES[product]}</h2>
    <p>{is}</p>
    <p><strong>Risk:</strong> {risk}</p>
    <Toggle
      label="I hold {product === 'etf' ? 'an' : 'a'} {PRODUCT_NAMES[product]}"
      help={gives}
      checked={isHeld}
      onchange={(on) => hold(product, on)}
    />
    <ProductLink {product} />
  </section>
{/each}

<style>
  section.card {
    gap: 0.35rem;
  }
  section.isHeld {
    border-color: var(--primary);
  }
  p {
    font-size: 0.9rem;
  }
</style>
