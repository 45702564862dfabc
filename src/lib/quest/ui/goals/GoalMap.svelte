<script lang="ts">
  import type { GoalProgress } from '$lib/quest/rules/goals';
  import { zoneOf } from '$lib/quest/rules/world';
  import FoePicture from '$lib/quest/ui/game/FoePicture.svelte';
  import Hero from '$lib/quest/ui/Hero.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import ZoneBackdrop from '$lib/quest/ui/ZoneBackdrop.svelte';
  import { bossOfGoal } from './goal-book.svelte';

  let { progress }: { progress: GoalProgress[] } = $props();

  const quest = useQuest();
  /** In percent of the width. The hero stops `GAP` short of a boss. */
  const [START, END, GAP] = [9, 88, 13];
  const placeOf = (goals: number): number => START + ((END - START) * goals) / progress.length;
  const heightAt = (x: number): number => 22 + 7 * Math.sin(x / 9);
  const road = `M${Array.from({ length: 51 }, (_, at) => `${2 * at} ${103 - heightAt(2 * at)}`).join(' ')}`;

  const heroAt = $derived.by(() => {
    const next = progress.findIndex(({ isReached }) => !isReached);
    if (next < 0) return END - GAP;
    const { filled, goal } = progress[next];
    return placeOf(next) + ((placeOf(1) - START - GAP) * filled) / goal.cents;
  });
</script>

<div role="img" aria-label="A map on which each goal is a boss">
  <ZoneBackdrop zone={zoneOf(quest.adventure.stage)} --shape="2.3">
    <svg class="road" viewBox="0 0 100 100" preserveAspectRatio="none">
      <path d={road} stroke="#2b2140" stroke-width="20" />
      <path d={road} stroke="#ffe9b0" stroke-width="16" />
      <path d={road} stroke="#b9793f" stroke-width="2" stroke-dasharray="2 8" />
    </svg>
    {#each progress as { goal, isReached }, at (goal.id)}
      <div
        class="figure"
        style:left="{placeOf(at + 1)}%"
        style:bottom="{heightAt(placeOf(at + 1)) - 6}%"
      >
        <b><bdi>{goal.name}</bdi></b>
        {#if isReached}<QuestIcon icon="crown" size="100%" />{:else}<FoePicture
            foe={bossOfGoal(goal)}
          />{/if}
      </div>
    {/each}
    <div class="figure" style:left="{heroAt}%" style:bottom="{heightAt(heroAt) - 6}%">
      <Hero look={quest.profile.look} gear={quest.traits.gear} />
    </div>
  </ZoneBackdrop>
</div>

<style>
  .road {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .figure {
    position: absolute;
    width: 19%;
    translate: -50%;
  }
  b {
    display: block;
    padding: 0.15rem;
    border-radius: 0.4rem;
    background: #fff;
    font-size: max(12px, 0.7rem);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
    overflow: hidden;
  }
</style>
