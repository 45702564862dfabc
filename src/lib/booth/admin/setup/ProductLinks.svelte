<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { changeBrand } from '$lib/booth/events/manage';
  import { productNames } from '$lib/event/games';
  import type { Brand } from '$lib/event/schema';
  import { secureLink } from './secure-link';

  let { brand }: { brand: Brand } = $props();

  const admin = useAdmin();
  const save = (product: string, typed: string): Promise<void> =>
    admin.attempt(() =>
      changeBrand({ productLinks: { ...brand.productLinks, [product]: secureLink(typed) } })
    );
</script>

<div class="panel card">
  <p class="soft">
    Savings Quest shows each link beside the lesson about that product. In booth mode it shows a QR
    code instead.
  </p>
  {#each Object.entries(productNames()) as [product, name] (product)}
    <Field
      label="{name} link"
      placeholder="https://"
      maxlength={280}
      value={brand.productLinks?.[product] ?? ''}
      onchange={(typed) => save(product, typed)}
    />
  {/each}
</div>
