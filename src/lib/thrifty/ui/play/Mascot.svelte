<script lang="ts">
  import { onMount } from 'svelte';
  import { venue } from '$lib/event/venue.svelte';
  import type { Status } from '$lib/thrifty/stage/status';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { isSpoken, LINES, usualLine, type SpokenMoment } from './mascot-lines';
  import { budgetLevel } from './budget-level';
  import { momentsBetween } from './moments';
  import type { StageClient } from './stage-client.svelte';

  let { stage, status }: { stage: StageClient; status: Status } = $props();

  const SPEECH_MS = 1500;
  let speech = $state<SpokenMoment | null>(null);
  let hush: ReturnType<typeof setTimeout> | undefined;

  function say(moment?: SpokenMoment): void {
    if (!moment) return;
    speech = moment;
    clearTimeout(hush);
    hush = setTimeout(() => (speech = null), SPEECH_MS);
  }

  onMount(() => {
    // She appears with the first report, and so has just missed its cue.
    if (status.tick === 0) say('firstRound');
    return stage.listen((report, before) =>
      say(momentsBetween(before, report.status, report.cues).filter(isSpoken).at(-1))
    );
  });

  const mood = $derived.by(() => {
    if (speech) return LINES[speech];
    if (status.phase !== 'play')
      return status.results.at(-1)?.outcome === 'cleared' ? 'happy' : 'sad';
    return status.lowTime || !['good', 'fair'].includes(budgetLevel(status)) ? 'worried' : 'calm';
  });
</script>

<div class="mascot">
  <div class={['cat', { talking: speech }]}><Junie {mood} /></div>
  {#key speech}
    {#if speech}<p class="display">{venue.brand?.lines[speech] || usualLine(speech)}</p>{/if}
  {/key}
</div>

<style>
  .mascot {
    position: relative;
    grid-area: junie;
    align-self: center;
    z-index: 1;
  }
  .cat {
    transform-origin: bottom;
    transition: transform 0.25s var(--spring);
  }
  .talking {
    transform: scale(1.1) rotate(3deg);
  }
  p {
    position: absolute;
    bottom: calc(100% + 0.15rem);
    left: 0.2rem;
    width: max-content;
    max-width: 13rem;
    padding: 0.35em 0.6em 0.25em;
    border-radius: 0.7em;
    background: #fff;
    color: var(--ink);
    font-size: 0.9rem;
    transform-origin: 1.5rem 150%;
    animation: pop-in 0.2s var(--spring);
  }
  p::after {
    content: '';
    position: absolute;
    top: calc(100% - 1px);
    left: 1.6em;
    border: solid #0000;
    border-width: 0.5em 0.6em 0 0;
    border-top-color: #fff;
  }
  @media (min-aspect-ratio: 6/5) {
    .mascot {
      width: min(8.5rem, 21 * var(--vh));
      margin-left: 0.8rem;
      align-self: end;
    }
    p {
      bottom: 62%;
      left: 100%;
      max-width: 6.8rem;
      font-size: 1.05rem;
      transform-origin: 0 100%;
    }
    p::after {
      left: 0.7em;
    }
  }
</style>
