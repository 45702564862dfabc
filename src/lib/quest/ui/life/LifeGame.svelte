<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Fight from '$lib/quest/ui/game/Fight.svelte';
  import SaveButtons from '$lib/quest/ui/game/SaveButtons.svelte';
  import Ending from './Ending.svelte';
  import EventFight from './EventFight.svelte';
  import EventPanel from './EventPanel.svelte';
  import LifeStatus from './LifeStatus.svelte';
  import SplitPanel from './SplitPanel.svelte';

  let { play, oncarry, onrestart }: ComponentProps<typeof Ending> = $props();

  /** Each phase starts with its scene in view. */
  const showScene = (element: HTMLElement): void =>
    void (play.phase && element.closest('main')?.scrollTo(0, 0));
</script>

<div class={['stack', play.phase]} {@attach showScene}>
  {#if play.phase === 'over'}
    <Ending {play} {oncarry} {onrestart} />
  {:else}
    <div class="scene">
      {#if play.phase === 'split'}<Fight />{:else}<EventFight {play} />{/if}
      <LifeStatus {play} />
    </div>
    <div class="decision">
      {#if play.phase === 'split'}<SplitPanel {play} />{:else}<EventPanel {play} />{/if}
    </div>
    {#if play.phase !== 'outcome'}<SaveButtons saved={play.life.pots.fund} />{/if}
  {/if}
</div>

<style>
  .scene {
    --shape: 2.05;
    margin-bottom: -0.5rem;
  }
  @media (min-aspect-ratio: 6/5) {
    div.stack:not(.over) {
      grid-template: auto 1fr / repeat(2, minmax(0, 1fr));
    }
    .decision {
      grid-area: 1 / 2 / 3;
    }
  }
  @media (min-aspect-ratio: 6/5) and (min-height: 600px) {
    .scene {
      --shape: 5 / 3;
    }
  }
</style>
