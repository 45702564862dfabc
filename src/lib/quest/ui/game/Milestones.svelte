<script lang="ts">
  import { shortEuros } from '$lib/quest/bank/euros';
  import { monthsToReach } from '$lib/quest/rules/projection';
  import { MILESTONES } from '$lib/quest/rules/tuning';
  import { goalDate, REWARDS } from '$lib/quest/text';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import ThingIcon from '$lib/quest/ui/ThingIcon.svelte';

  let { month }: { month: number } = $props();

  const quest = useQuest();
  const { total } = $derived(quest.bank.savings());
  const { plan } = $derived(quest.profile);
</script>

<section class="card">
  <h2>Milestones</h2>
  <ol class="stack" aria-label="Milestones">
    {#each REWARDS as { name, gives, thing }, at (name)}
      {const isEarned = $derived(at < quest.means.gear)}
      <li class={['row', { isEarned }]}>
        <ThingIcon {thing} />
        <p class="grow"><b>{shortEuros(MILESTONES[at])} · {name}</b><br /><small>{gives}</small></p>
        <b class="when">
          {isEarned ? 'Earned' : goalDate(month, monthsToReach(MILESTONES[at], total, plan))}
        </b>
      </li>
    {/each}
  </ol>
  <small>Gear stays after a withdrawal. It is your money.</small>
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
