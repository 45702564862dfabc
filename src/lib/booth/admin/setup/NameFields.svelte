<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { LIMITS, type Brand } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { NAMED_ROUNDS, subjectWords, usualRankTitle } from '$lib/thrifty/subjects/words';

  let { brand }: { brand: Brand } = $props();

  const admin = useAdmin();
  const { currency, rounds } = $derived(subjectWords());
  const grades = $derived(rulesAt(venue.settings).ranks?.grades ?? []);
</script>

{#snippet field(key: string, label: string, usual: string, help?: string)}
  <Field
    {label}
    {help}
    placeholder={usual}
    maxlength={LIMITS.itemName}
    value={brand.names?.[key] ?? ''}
    live
    onchange={(name) => admin.saveBrand({ names: { ...brand.names, [key]: name } })}
  />
{/snippet}

<div class="panel card">
  {@render field(
    'currency',
    'Currency',
    currency,
    'Write it as it follows an amount, as in “500 pounds”.'
  )}
  <div class="columns fields">
    {#each NAMED_ROUNDS as name, at (name)}
      {@render field(`round${at + 1}`, `Round ${at + 1}`, rounds[name] ?? name)}
    {/each}
  </div>
  <div class="columns fields">
    {#each grades as { grade, title } (grade)}
      {@render field(`rank${grade}`, `Rank ${grade}`, usualRankTitle({ grade, title }))}
    {/each}
  </div>
</div>
