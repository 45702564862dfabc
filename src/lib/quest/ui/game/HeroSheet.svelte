<script lang="ts">
  import { countOf, formatNumber } from '$lib/core/format';
  import { momentumAfter, masteryBonus, priceOfRank } from '$lib/quest/rules/stats';
  import { ZONES } from '$lib/quest/rules/tuning';
  import { isOpen, STAGES, trailOf, zoneOf } from '$lib/quest/rules/world';
  import { REWARDS } from '$lib/quest/text';
  import Meter from '$lib/quest/ui/Meter.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import { bossAt } from './cast';

  const quest = useQuest();
  const { hp, attack, defence, crit } = $derived(quest.stats);
  const { stage, trail, rank, lostAtRank, xp, sinceSave } = $derived(quest.adventure);
  const momentum = $derived(momentumAfter(sinceSave));

  const hunt = $derived.by(() => {
    if (stage === STAGES) return 'Every boss is beaten.';
    if (!isOpen(stage, quest.means.gear))
      return `The next zone needs the ${REWARDS[ZONES[zoneOf(stage)].gear - 1].name}.`;
    const { name } = bossAt(stage);
    if (trail < trailOf(stage)) return `${countOf(trailOf(stage) - trail, 'win')} to ${name}`;
    return lostAtRank === rank
      ? `${name} is too strong. A save earns a rematch.`
      : `${name} is here!`;
  });
</script>

{#snippet gauge(name: string, note: string, value: number, max: number, colour: string)}
  <div>
    <p class="row"><b>{name}</b><small class="grow">{note}</small></p>
    <Meter label={name} {value} {max} {colour} />
  </div>
{/snippet}

<section class="card" aria-label="Your hero">
  <dl>
    {#each Object.entries( { HP: formatNumber(hp), Attack: formatNumber(attack), Defence: formatNumber(defence), Crit: `${crit}%` } ) as [name, value] (name)}
      <div>
        <dt class="label">{name}</dt>
        <dd>
          {#key value}<b>{value}</b>{/key}
        </dd>
      </div>
    {/each}
  </dl>
  {@render gauge(
    `Momentum ${momentum}%`,
    momentum < 100 ? 'Any save restores it' : 'Fades over a week',
    momentum,
    100,
    '#ff9a2e'
  )}
  {@render gauge(`Bosses ${stage}/${STAGES}`, hunt, trail, trailOf(stage), '#ff5d6c')}
  {@render gauge(
    `Mastery ${rank}`,
    `+${masteryBonus(rank).toFixed(1)}% stats · ${formatNumber(priceOfRank(rank) - xp)} XP to go`,
    xp,
    priceOfRank(rank),
    '#a06be0'
  )}
</section>

<style>
  section.card {
    gap: 0.4rem;
  }
  dl {
    display: flex;
    justify-content: space-around;
    text-align: center;
  }
  dd b {
    display: inline-block;
    font-size: 1.3rem;
    animation: pop-in 0.3s var(--spring);
  }
  p b {
    flex: none;
    font-size: 0.85rem;
  }
  small {
    text-align: end;
  }
</style>
