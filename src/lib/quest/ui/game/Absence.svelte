<script lang="ts">
  import { countOf } from '$lib/core/format';
  import type { Thing } from '$lib/quest/art/things';
  import { ZONE_ART } from '$lib/quest/art/zones';
  import { euros } from '$lib/quest/bank/euros';
  import type { Entry } from '$lib/quest/bank/ledger';
  import type { Adventure } from '$lib/quest/rules/fight';
  import { momentumAfter } from '$lib/quest/rules/stats';
  import { isOpen, zoneOf } from '$lib/quest/rules/world';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import ThingIcon from '$lib/quest/ui/ThingIcon.svelte';
  import { bossAt } from './cast';
  import FoePicture from './FoePicture.svelte';

  let { before, after, skipped }: { before: Adventure; after: Adventure; skipped?: Entry } =
    $props();

  const SHOWN_BOSSES = 4;
  const quest = useQuest();
  const bosses = $derived(
    Array.from({ length: after.stage - before.stage }, (_, at) => bossAt(before.stage + at))
  );

  const lines = $derived.by(() => {
    const zone = zoneOf(isOpen(after.stage, quest.means.gear) ? after.stage : after.stage - 1);
    const momentum = momentumAfter(after.sinceSave);
    const paidIn = quest.profile.plan.monthly * (skipped?.months ?? 0);
    const all: [unknown, Thing, string][] = [
      [skipped, 'pig', `You saved ${euros(paidIn)}. Level ${quest.means.level}.`],
      [skipped, 'tree', `Interest added ${euros((skipped?.saved ?? 0) - paidIn)}.`],
      [true, 'sword', `${countOf(after.wins - before.wins, 'fight')} won.`],
      [
        bosses.length,
        'crown',
        bosses.length > 1 ? `${bosses.length} bosses beaten.` : `${bosses[0]?.name} beaten.`
      ],
      [zone > zoneOf(before.stage), 'tent', `Reached ${ZONE_ART[zone].name}.`],
      [after.rank > before.rank, 'crest', `Mastery rose from ${before.rank} to ${after.rank}.`],
      [momentum < 100, 'storm', `Momentum is down to ${momentum}%. Any save restores it.`]
    ];
    return all.filter(([applies]) => applies);
  });
</script>

{#if bosses.length > 0}
  <div class="row">
    {#each bosses.slice(-SHOWN_BOSSES) as actor (actor.name)}<span>
        <FoePicture {actor} />
      </span>{/each}
  </div>
{/if}
<ul>
  {#each lines as [, thing, text], at (thing)}
    <li class="row" style:animation-delay="{at * 0.08}s">
      <ThingIcon {thing} size="2rem" />{text}
    </li>
  {/each}
</ul>

<style>
  div {
    justify-content: center;
  }
  span {
    width: 4.2rem;
    animation: pop-in 0.4s var(--spring);
  }
  li {
    padding: 0.15rem 0;
    animation: rise-in 0.3s backwards;
  }
</style>
