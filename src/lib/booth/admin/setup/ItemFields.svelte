<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { LIMITS, type Brand } from '$lib/event/schema';
  import { CATEGORIES } from '$lib/thrifty/rules/constants';
  import { subjectWords } from '$lib/thrifty/subjects/words';
  import PictureField from './PictureField.svelte';

  let { brand }: { brand: Brand } = $props();

  const admin = useAdmin();
</script>

<div class="panel card">
  {#each CATEGORIES as category (category)}
    {const usual = $derived(subjectWords().categories[category])}
    <div class="row item">
      <div class="grow">
        <Field
          label="{usual} is called"
          placeholder={usual}
          maxlength={LIMITS.itemName}
          value={brand.itemNames[category] ?? ''}
          live
          onchange={(name) =>
            admin.saveBrand({ itemNames: { ...brand.itemNames, [category]: name } })}
        />
      </div>
      <PictureField name={category} label="{usual} picture" use="item" />
    </div>
  {/each}
</div>

<style>
  .row.item {
    align-items: end;
  }
</style>
