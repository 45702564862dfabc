<script lang="ts">
  import type { Snippet } from 'svelte';
  import { shortMoney } from '$lib/core/money';
  import { afterIdle, onInput } from '$lib/device/idle';
  import { GOAL } from '$lib/quest/rules/tuning';
  import { thisMonth } from '$lib/quest/text';
  import Forecast from '$lib/quest/ui/curve/Forecast.svelte';
  import type { GoalBook } from '$lib/quest/ui/goals/goal-book.svelte';
  import Assumptions from '$lib/quest/ui/life/Assumptions.svelte';
  import Pledges from '$lib/quest/ui/money/Pledges.svelte';
  import NotLoaded from '$lib/quest/ui/NotLoaded.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import Companions from './Companions.svelte';
  import Fight from './Fight.svelte';
  import HeroStats from './HeroStats.svelte';
  import Milestones from './Milestones.svelte';
  import SaveButtons from './SaveButtons.svelte';
  import SavingsTotal from './SavingsTotal.svelte';

  /** The demo plays its `life` where My savings has the fight. */
  let { life, book }: { life?: Snippet; book: GoalBook } = $props();

  const quest = useQuest();
  const { saved, total, months } = $derived(quest.ledger.accounts);
  const { plan } = $derived(quest.profile);
  const month = $derived(thisMonth() + months);

  /** Smooth motion costs sixty frames a second, so a fight that is left alone does without it. */
  const LEFT_ALONE_MS = 15_000;
  let isLeftAlone = $state(false);

  $effect(() => afterIdle(LEFT_ALONE_MS, () => (isLeftAlone = true)));
  $effect(() => onInput(() => (isLeftAlone = false)));
</script>

<div class="columns" data-still={isLeftAlone}>
  {#if life}
    <div class="life">{@render life()}</div>
  {:else}
    <div class="stack play">
      <Fight />
      <div class="stack controls">
        <SavingsTotal {month} />
        <SaveButtons {saved} />
        <Pledges />
      </div>
    </div>
  {/if}
  <div class="stack rest">
    {#if life}<Assumptions
      />{:else}{#await import('$lib/quest/ui/goals/GoalsCard.svelte') then { default: GoalsCard }}<GoalsCard
          {book}
        />{:catch}<NotLoaded />{/await}{/if}
    <HeroStats />
    <section class="card" aria-label="The road to {shortMoney(GOAL)}">
      <Forecast
        balance={total}
        {plan}
        {month}
        onplan={(changed) => quest.updateProfile({ plan: changed })}
      />
    </section>
    <Milestones {month} />
    <Companions />
  </div>
</div>

<style>
  .life,
  .life + .rest {
    grid-column: 1 / -1;
  }
  .stack.play,
  .stack.controls {
    gap: 0.45rem;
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
