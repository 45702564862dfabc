<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { companionsAt, winsForCompanion } from '$lib/quest/rules/companions';
  import { COMPANIONS } from '$lib/quest/rules/tuning';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import { companionAt } from './foe-appearance';
  import FoePicture from './FoePicture.svelte';

  const SHOWN_AT_FIRST = 4;
  const quest = useQuest();
  const { wins } = $derived(quest.adventure);
  const count = $derived(companionsAt(wins));
  let showsAll = $state(false);
</script>

<section class="card" aria-label="Companions">
  <h2>Companions {count}/{COMPANIONS.count}</h2>
  {#if count > 0}
    <ul>
      {#each { length: showsAll ? count : Math.min(count, SHOWN_AT_FIRST) }, back}
        {const foe = $derived(companionAt(count - 1 - back))}
        <li><FoePicture {foe} /><small>{foe.name}</small></li>
      {/each}
    </ul>
  {/if}
  <small>
    {count < COMPANIONS.count
      ? `Fights to win until the next one joins you: ${formatNumber(winsForCompanion(count) - wins)}. Saving speeds your hero up.`
      : 'Every companion has joined you.'}
  </small>
  {#if count > SHOWN_AT_FIRST && !showsAll}
    <button class="button" onclick={() => (showsAll = true)}>Show all companions</button>
  {/if}
</section>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.2rem, 1fr));
    gap: 0.5rem;
    line-height: 1;
    text-align: center;
  }
</style>
