<script lang="ts">
  import { money, wholeMoney } from '$lib/core/money';
  import { FIRST_AGE, LAST_AGE, YEARS } from '$lib/quest/rules/life/assumptions';
  import { ageOf, sumOf } from '$lib/quest/rules/life/life';
  import Meter from '$lib/quest/ui/Meter.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import type { LifePlay } from './life-play.svelte';

  let { play }: { play: LifePlay } = $props();

  const { pots, debt, joy } = $derived(play.life);
  const total = $derived(sumOf(pots));
  const age = $derived(ageOf(play.life) - (play.phase === 'outcome' ? 1 : 0));
</script>

<div class="row status">
  <section aria-label="Savings">
    {#key total}<b>{money(total)}</b>{/key}
    {#if debt > 0}<small class="problem">Debt: {wholeMoney(debt)}</small>{/if}
  </section>
  <p class="row grow">
    <QuestIcon icon="heart" size="1.3rem" />{#key joy}<b>{joy}</b>{/key}<small>joy</small>
  </p>
  <div class="age">
    <b>Age {age}</b>
    <Meter label="From {FIRST_AGE} to {LAST_AGE}" value={age - FIRST_AGE} max={YEARS} />
  </div>
</div>

<style>
  .status {
    min-height: 2.3rem;
    padding: 0 0.2rem;
  }
  b {
    display: block;
    animation: pop-in 0.3s var(--spring);
  }
  section b {
    font-size: 1.35rem;
    line-height: 1;
  }
  small.problem {
    display: block;
    font-weight: 700;
    line-height: 1;
  }
  p.row {
    justify-content: center;
    gap: 0.2rem;
  }
  .age {
    width: 4.2rem;
    text-align: center;
  }
</style>
