<script lang="ts">
  import { formatNumber, plural } from '$lib/core/format';
  import { momentumAfter, masteryBonus, xpForNextRank } from '$lib/quest/rules/stats';
  import { GEAR, ZONES } from '$lib/quest/rules/tuning';
  import { isStageOpen, STAGES, winsToFindBoss, zoneOf } from '$lib/quest/rules/world';
  import { percent } from '$lib/quest/text';
  import Meter from '$lib/quest/ui/Meter.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import { bossAppearanceAt } from './foe-appearance';

  const quest = useQuest();
  const { hp, attack, defence, crit } = $derived(quest.stats);
  const { stage, trail, rank, lostAtRank, xp, sinceSave } = $derived(quest.adventure);
  const momentum = $derived(momentumAfter(sinceSave));

  const figures = $derived([
    [/* @wc-include */ 'HP', formatNumber(hp)],
    ['Attack', formatNumber(attack)],
    ['Defence', formatNumber(defence)],
    ['Crit', percent(crit)]
  ]);

  const bossNote = $derived.by(() => {
    if (stage === STAGES) return 'Every boss is beaten.';
    if (!isStageOpen(stage, quest.traits.gear))
      return ZONES[zoneOf(stage)].gear === GEAR.armor
        ? 'Earn the Steel Armour to open the next zone.'
        : 'Earn the Mythril Set to open the next zone.';
    const { name } = bossAppearanceAt(stage);
    const winsToGo = winsToFindBoss(stage) - trail;
    if (winsToGo > 0)
      return plural(
        winsToGo,
        ['Win # more fight to find {name}.', 'Win # more fights to find {name}.'],
        { name }
      );
    return lostAtRank === rank
      ? `${name} beat you. Save any amount for a rematch.`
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
    {#each figures as [name, value] (name)}
      <div>
        <dt class="label">{name}</dt>
        <dd>
          {#key value}<b>{value}</b>{/key}
        </dd>
      </div>
    {/each}
  </dl>
  {@render gauge(
    `Momentum ${percent(momentum)}`,
    momentum < 100 ? 'Save to hit at full power again' : 'Hits get weaker until you save again',
    momentum,
    100,
    '#ff9a2e'
  )}
  {@render gauge(`Bosses ${stage}/${STAGES}`, bossNote, trail, winsToFindBoss(stage), '#ff5d6c')}
  {@render gauge(
    `Mastery ${rank}`,
    `+${percent(masteryBonus(rank))} stats · ${formatNumber(xpForNextRank(rank) - xp)} XP to go`,
    xp,
    xpForNextRank(rank),
    '#a06be0'
  )}
</section>

<style>
  section.card {
    gap: 0.4rem;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: 0 0.4rem;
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
