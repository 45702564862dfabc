<script lang="ts">
  import { plural } from '$lib/core/format';
  import type { QuestIconName } from '$lib/quest/art/icons';
  import { companionsAt } from '$lib/quest/rules/companions';
  import type { Adventure } from '$lib/quest/rules/fight';
  import { momentumAfter } from '$lib/quest/rules/stats';
  import { isStageOpen, zoneOf } from '$lib/quest/rules/world';
  import { percent } from '$lib/quest/text';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import { bossAppearanceAt, companionAt } from './foe-appearance';
  import FoePicture from './FoePicture.svelte';
  import { zoneName } from './names';

  let { before, after }: { before: Adventure; after: Adventure } = $props();

  const MOST_PICTURES = 4;
  const quest = useQuest();
  const bosses = $derived(
    Array.from({ length: after.stage - before.stage }, (_, at) =>
      bossAppearanceAt(before.stage + at)
    )
  );

  const joined = $derived(
    Array.from({ length: companionsAt(after.wins) }, (_, at) => companionAt(at)).slice(
      companionsAt(before.wins)
    )
  );
  const pictured = $derived([...bosses, ...joined].slice(-MOST_PICTURES));

  const lines = $derived.by(() => {
    const { gear } = quest.traits;
    const zone = zoneOf(isStageOpen(after.stage, gear) ? after.stage : after.stage - 1);
    const momentum = momentumAfter(after.sinceSave);
    const wins = after.wins - before.wins;
    const textByIcon: Partial<Record<QuestIconName, string>> = {};
    textByIcon.sword = plural(wins, ['You won # fight.', 'You won # fights.']);
    if (bosses.length === 1) textByIcon.crown = `You beat ${bosses[0].name}.`;
    if (bosses.length > 1)
      textByIcon.crown = plural(bosses.length, ['You beat # boss.', 'You beat # bosses.']);
    if (joined.length === 1) textByIcon.heart = `${joined[0].name} joined you.`;
    if (joined.length > 1)
      textByIcon.heart = plural(joined.length, [
        '# companion joined you.',
        '# companions joined you.'
      ]);
    if (zone > zoneOf(before.stage)) textByIcon.tent = `You reached ${zoneName(zone)}.`;
    if (after.rank > before.rank)
      textByIcon.crest = `Mastery rose from ${before.rank} to ${after.rank}.`;
    if (momentum < 100)
      textByIcon.storm = `Momentum is down to ${percent(momentum)}. Save any amount to hit at full power again.`;
    return Object.entries(textByIcon) as [QuestIconName, string][];
  });
</script>

{#if pictured.length > 0}
  <div class="row">
    {#each pictured as foe (foe.name)}<span>
        <FoePicture {foe} />
      </span>{/each}
  </div>
{/if}
<ul>
  {#each lines as [icon, text], at (icon)}
    <li class="row" style:animation-delay="{at * 0.08}s">
      <QuestIcon {icon} size="2rem" />{text}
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
