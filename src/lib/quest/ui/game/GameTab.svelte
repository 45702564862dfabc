<script lang="ts">
  import { DemoBank } from '$lib/quest/bank/demo-bank';
  import { thisMonth } from '$lib/quest/text';
  import Forecast from '$lib/quest/ui/curve/Forecast.svelte';
  import Pledges from '$lib/quest/ui/money/Pledges.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Fight from './Fight.svelte';
  import HeroStats from './HeroStats.svelte';
  import Milestones from './Milestones.svelte';
  import SaveButtons from './SaveButtons.svelte';
  import SavingsTotal from './SavingsTotal.svelte';

  const SKIPS = { '1 month': 1, '1 year': 12, '10 years': 120 };
  const quest = useQuest();
  const { bank } = quest;
  const { total, months } = $derived(quest.ledger.accounts);
  const { plan } = $derived(quest.profile);
  const month = $derived(thisMonth() + months);
</script>

<div class="columns">
  <div class="stack play">
    <Fight />
    <div class="stack controls">
      <SavingsTotal {month} />
      <SaveButtons />
      {#if bank instanceof DemoBank}
        <div class="row" role="group" aria-label="Skip ahead">
          <span class="label">Skip</span>
          {#each Object.entries(SKIPS) as [name, count] (name)}
            <button
              class="button primary grow"
              onclick={() => quest.transactOrNotify(name, () => bank.skipMonths(count, plan))}
            >
              {name}
            </button>
          {/each}
        </div>
      {:else}<Pledges />{/if}
    </div>
  </div>
  <div class="stack rest">
    <HeroStats />
    <section class="card" aria-label="The road to €100,000">
      <Forecast
        balance={total}
        {plan}
        {month}
        onplan={(changed) => quest.updateProfile({ plan: changed })}
      />
    </section>
    <Milestones {month} />
  </div>
</div>

<style>
  .stack.play,
  .stack.controls {
    gap: 0.45rem;
  }
  button {
    padding: 0 0.3rem;
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 600px) {
    .play {
      position: sticky;
      top: 0.6rem;
      --shape: 7 / 5;
    }
  }
  /* A phone on its side: the fight and its buttons have to be in view together. */
  @media (min-aspect-ratio: 6/5) and (max-height: 599px) {
    .stack.play {
      grid-column: 1 / -1;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      align-items: center;
    }
    .rest {
      grid-column: 1 / -1;
    }
  }
</style>
