<script lang="ts">
  import { productNames } from '$lib/event/games';
  import { PRODUCTS, type Product } from '$lib/quest/rules/tuning';
  import { productText } from '$lib/quest/text';
  import ProductLink from '$lib/quest/ui/ProductLink.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const quest = useQuest();
  const { products } = $derived(quest.profile);

  function hold(product: Product, isHeld: boolean): void {
    quest.catchUp();
    quest.updateProfile({
      products: PRODUCTS.filter((one) => (one === product ? isHeld : products.includes(one)))
    });
  }
</script>

{#each PRODUCTS as product (product)}
  {const { gives, summary, risk, holdLabel, icon } = $derived(productText()[product])}
  {const isHeld = $derived(products.includes(product))}
  <section class={['card', { isHeld }]}>
    <h2 class="row"><QuestIcon {icon} />{productNames()[product]}</h2>
    <p>{summary}</p>
    <p><strong>Risk:</strong> {risk}</p>
    {#if quest.bank.id === 'demo'}
      <small>
        {isHeld ? 'You have one in this life.' : 'Save into it in this life for a bonus.'}
        {gives}
      </small>
    {:else}
      <Toggle
        label={holdLabel}
        help={gives}
        checked={isHeld}
        onchange={(on) => hold(product, on)}
      />
    {/if}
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
