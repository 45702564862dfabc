<script lang="ts">
  import { shortMoney } from '$lib/core/money';
  import type { QuestIconName } from '$lib/quest/art/icons';
  import { GEAR, MILESTONES } from '$lib/quest/rules/tuning';
  import Hero from './Hero.svelte';
  import QuestIcon from './QuestIcon.svelte';
  import ZoneBackdrop from './ZoneBackdrop.svelte';

  /** Shows the hero at three milestones or, given an `icon`, the hero beside that icon. */
  let { look, icon }: { look: number; icon?: QuestIconName } = $props();
</script>

<ZoneBackdrop zone={0} --shape={icon ? '5 / 2' : '2'}>
  <div class="figures">
    {#each icon ? [0] : [0, GEAR.armor, GEAR.legend] as gear, at (gear)}
      <div style:width="{26 + at * 8}%" style:animation-delay="{at * 0.25}s">
        <Hero {look} {gear} />
        {#if !icon}<b>{shortMoney(MILESTONES[gear - 1] ?? 0)}</b>{/if}
      </div>
    {/each}
    {#if icon}{#key icon}<div style:width="28%"><QuestIcon {icon} size="100%" /></div>{/key}{/if}
  </div>
</ZoneBackdrop>

<style>
  .figures {
    position: absolute;
    inset: auto 0 4%;
    display: flex;
    align-items: end;
    justify-content: center;
    text-align: center;
  }
  .figures div {
    animation: pop-in 0.4s var(--spring) backwards;
  }
  b {
    padding: 0.15em 0.5em 0.05em;
    border-radius: 1em;
    background: #fff;
    /* It is part of the picture, and may not outgrow it. */
    font-size: min(1em, 4.6vw);
  }
</style>
