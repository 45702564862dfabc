<script lang="ts">
  import { money } from '$lib/core/money';
  import { savingsForLevel } from '$lib/quest/rules/levels';
  import { monthsToReach } from '$lib/quest/rules/projection';
  import { GOAL, TOP_LEVEL } from '$lib/quest/rules/tuning';
  import { goalText, totalParts } from '$lib/quest/text';
  import Meter from '$lib/quest/ui/Meter.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';

  let { month }: { month: number } = $props();

  const quest = useQuest();
  const { saved, pledged, total } = $derived(quest.ledger.accounts);
  const { level } = $derived(quest.traits);
  const [from, to] = $derived([level, level + 1].map(savingsForLevel));
</script>

<section class="row" aria-label="Savings">
  {#key total}<b>{money(total)}</b>{/key}
  <div class="grow">
    {#if level < TOP_LEVEL}
      <small>{money(to - total)} to level {level + 1}</small>
      <Meter label="To the next level" value={total - from} max={to - from} colour="#ffc21f" />
      <small>{goalText(month, monthsToReach(GOAL, total, quest.profile.plan))}</small>
    {:else}<small>Level {TOP_LEVEL}. The quest is complete!</small>{/if}
  </div>
  {#if pledged > 0}<small class="parts">{totalParts(saved, pledged)}</small>{/if}
</section>

<style>
  section.row {
    flex-wrap: wrap;
    gap: 0 0.8rem;
    padding: 0 0.2rem;
  }
  div.grow {
    flex-basis: 8rem;
  }
  b {
    font-size: 1.75rem;
    animation: swell 0.35s;
  }
  small {
    display: block;
    text-align: end;
  }
  .parts {
    flex-basis: 100%;
    color: var(--text);
    text-align: start;
  }
  @keyframes swell {
    from {
      color: var(--gain);
      transform: scale(1.2);
    }
  }
</style>
