<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { playsWithAssist } from '$lib/thrifty/ui/assist';
  import { launch } from '$lib/thrifty/ui/launch';
  import { freshPlan } from '$lib/thrifty/ui/plan';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import PrizeNote from '$lib/thrifty/ui/title/PrizeNote.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import ModePicture from './ModePicture.svelte';
  import { offeredModes } from './offered';

  let { onclose }: { onclose: () => void } = $props();
  const id = $props.id();
</script>

<Dialog title="Modes" {onclose} wide>
  <PrizeNote mode={offeredModes()[0]} onlyWarns />
  <ul>
    {#each offeredModes() as mode (mode)}
      {const rules = $derived(rulesAt(venue.settings, playsWithAssist(), mode))}
      {const best = $derived(playerProgress.current.bests[rules.id])}
      <li>
        <button
          class="button"
          aria-label={MODE_TEXT[mode].name}
          aria-describedby="{id}-{mode}"
          onclick={() => launch(freshPlan(mode))}
        >
          <span class="picture"><ModePicture {rules} /></span>
          <span class="words">
            {MODE_TEXT[mode].name}
            <small id="{id}-{mode}" class="soft">{MODE_TEXT[mode].rule(rules)}</small>
            {#if best && venue.policy.remembersPlayer}<span class="label">
                Your best {formatNumber(best.score)}
              </span>{/if}
          </span>
        </button>
      </li>
    {/each}
  </ul>
</Dialog>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    gap: 0.45rem;
  }
  button {
    gap: 0.7rem;
    width: 100%;
    height: 100%;
    padding: 0.5rem 0.6rem;
    font-size: 1.2rem;
    text-align: left;
  }
  .picture {
    flex: 0 0 min(3.8rem, 17vw);
  }
  .words {
    flex: 1;
    display: grid;
    gap: 0.15rem;
  }
  small {
    font:
      500 max(12px, 0.8rem)/1.2 system-ui,
      sans-serif;
  }
  .label {
    color: var(--gold);
  }
</style>
