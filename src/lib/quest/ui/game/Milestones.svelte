<script lang="ts">
  import { shortMoney } from '$lib/core/money';
  import { monthsToReach } from '$lib/quest/rules/projection';
  import { MILESTONES } from '$lib/quest/rules/tuning';
  import { monthName, rewards } from '$lib/quest/text';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';

  let { month }: { month: number } = $props();

  const quest = useQuest();
  const { total } = $derived(quest.ledger.accounts);
  const { plan } = $derived(quest.profile);

  function expectedDate(cents: number): string {
    const months = monthsToReach(cents, total, plan);
    return months === null ? 'No date yet' : monthName(month + months);
  }
</script>

<section class="card">
  <h2>Milestones</h2>
  <ol class="stack" aria-label="Milestones">
    {#each rewards() as { name, gives, icon }, at (name)}
      {const isEarned = $derived(at < quest.traits.gear)}
      <li class={['row', { isEarned }]}>
        <QuestIcon {icon} />
        <p class="grow"><b>{shortMoney(MILESTONES[at])} · {name}</b><br /><small>{gives}</small></p>
        <b class="when">
          {isEarned ? /* @wc-context: one milestone */ 'Earned' : expectedDate(MILESTONES[at])}
        </b>
      </li>
    {/each}
  </ol>
  <small>You keep your gear even if you take money out.</small>
</section>

<style>
  li:not(.isEarned) :global(svg) {
    opacity: 0.45;
  }
  b {
    font-size: 0.9rem;
  }
  p {
    line-height: 1.1;
  }
  .when {
    flex: none;
    font-size: 0.8rem;
  }
  .isEarned .when {
    color: var(--gain);
  }
</style>
