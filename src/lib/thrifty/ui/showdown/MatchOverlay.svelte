<!-- All that the page shows around the field in a Showdown. It fills the areas of the arena's grid. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { attachSplitControls } from '$lib/thrifty/input/split';
  import type { StageSource } from '$lib/thrifty/stage/protocol';
  import { isSplit } from '$lib/thrifty/stage/showdown/rival';
  import type { MatchStatus } from '$lib/thrifty/stage/showdown/status';
  import type { Status } from '$lib/thrifty/stage/status';
  import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import { controlsHint } from '$lib/thrifty/ui/controls-hint';
  import Brief from './Brief.svelte';
  import MatchCard from './MatchCard.svelte';
  import MatchHud from './MatchHud.svelte';
  import MatchNarrator from './MatchNarrator.svelte';
  import { houseCharacter, namesIn, unnamed } from './names';
  import { liveHint } from './reasons';
  import RivalCorner from './RivalCorner.svelte';
  import { splitControlsHint } from './split-hint';
  import './sides.css';

  interface Props {
    stage: StageClient;
    status: Status;
    /** Where two people steer from, while they can. */
    surface?: HTMLElement;
    fieldWidth: () => number;
    buttons: Snippet;
  }

  let { stage, status, surface, fieldWidth, buttons }: Props = $props();

  const { rules, speed } = $derived(stage);
  // There is a status only while there is a source.
  const source = $derived(stage.source as StageSource);
  const match = $derived(status.match as MatchStatus);
  const split = $derived(isSplit(source));
  const character = $derived(houseCharacter(source.setup));
  const names = $derived(
    namesIn(source.setup, {
      own:
        source.by === 'person' ? undefined : (source.by === 'replay' && source.name) || unnamed(),
      recording: source.ghost?.name
    })
  );
  const hint = $derived(
    names[0].isYou && status.phase === 'play'
      ? liveHint(rules, match, status.isLastRound, names)
      : ''
  );
  const controls = $derived(
    source.by !== 'person' ? '' : split ? splitControlsHint() : controlsHint(rules)
  );

  $effect(() => {
    if (split && surface)
      return attachSplitControls(surface, fieldWidth, (command) => stage.send(command));
  });
</script>

<MatchHud {status} {match} {rules} {names} {hint} isSplit={split} {buttons} />
{#if !split}<RivalCorner {character} {status} />{/if}
<div>
  {#if status.phase === 'brief'}
    <Brief {status} {rules} {names} {character} {controls} {speed} />
  {:else if status.phase === 'card'}
    <MatchCard {status} {rules} {names} {speed} />
  {/if}
</div>
{#if !stage.isSilent}<MatchNarrator {stage} {names} {hint} isSplit={split} />{/if}

<style>
  div {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  @media not all and (min-aspect-ratio: 6/5) {
    :global(div.arena.showdown) {
      --hud: calc(var(--target) + 4.5rem);
      grid-template-areas: 'hud hud' 'field field' 'squad junie';
      grid-template-columns: minmax(0, 1fr) 4.1rem;
    }
  }
  :global(div.arena.showdown.split) {
    grid-template: 'hud' auto 'field' minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* Upright, two fields fill the width long before the height. */
  @media not all and (min-aspect-ratio: 6/5) {
    :global(div.arena.showdown.split) {
      grid-template-rows: auto minmax(0, 75vw);
      align-content: center;
    }
  }
</style>
