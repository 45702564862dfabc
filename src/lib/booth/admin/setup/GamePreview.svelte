<!-- The real stage, played silently by a bot, in the event's look so far. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { newSeed } from '$lib/device/identity';
  import { motion } from '$lib/device/motion.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt, setupAt } from '$lib/thrifty/event-rules';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { mascotName } from '$lib/thrifty/ui/naming';
  import BudgetBar from '$lib/thrifty/ui/play/BudgetBar.svelte';
  import Field from '$lib/thrifty/ui/play/Field.svelte';
  import FieldWords from '$lib/thrifty/ui/play/FieldWords.svelte';
  import { usualLine } from '$lib/thrifty/ui/play/mascot-lines';
  import { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import Logo from '$lib/thrifty/ui/title/Logo.svelte';

  const CARD_SPEED = 6;

  const stage = new StageClient();
  const mode = $derived(venue.policy.frontGame);
  const rulesId = $derived(rulesAt(venue.settings, false, mode).id);
  const phase = $derived(stage.status?.phase);
  let isPlaying = $state(!motion.isReduced);

  function play(): void {
    const setup = setupAt(venue.settings, newSeed(), { mode });
    // Started after the report that ends the last game, which must be read to its end first.
    stage.start({ by: 'bot', bot: 'expert', setup }, 1, { done: () => queueMicrotask(play) });
    if (!isPlaying) stage.send({ type: 'pause' });
  }

  function togglePlaying(): void {
    isPlaying = !isPlaying;
    stage.send({ type: isPlaying ? 'resume' : 'pause' });
  }

  $effect(() => {
    void rulesId;
    untrack(play);
  });

  // There is no room for a round's cards here, so they pass quickly.
  $effect(() => stage.setSpeed(phase === 'card' || phase === 'brief' ? CARD_SPEED : 1));
</script>

<section class="panel" aria-label="Preview">
  <div class="brand"><Logo /></div>
  <div class="stage">
    <Field {stage} /><FieldWords {stage} />
    {#if stage.failed}<p>The preview could not start.</p>{/if}
  </div>
  <div class="budget">
    {#if stage.status}<BudgetBar
        remaining={stage.status.remaining}
        budget={stage.status.budget}
      />{/if}
  </div>
  <div class="mascot">
    <Junie mood="happy" />
    <p>
      <span class="label"><bdi>{mascotName()}</bdi></span>
      <b><bdi>{venue.brand?.lines.firstRound || usualLine('firstRound')}</bdi></b>
    </p>
  </div>
  <button
    class="button icon"
    aria-label={isPlaying ? 'Pause the preview' : 'Play the preview'}
    onclick={togglePlaying}
  >
    <svg viewBox="0 0 16 16" width="16" aria-hidden="true" fill="currentColor">
      <path d={isPlaying ? 'M3 2h4v12H3zM9 2h4v12H9z' : 'M4 2l10 6-10 6z'} />
    </svg>
  </button>
</section>

<style>
  section {
    --logo: 1.7rem;
    display: grid;
    grid-template:
      'stage brand brand' minmax(0, 1fr)
      'stage mascot pause' auto / auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3rem 0.5rem;
    padding: 0.4rem;
    background: radial-gradient(90% 60% at 50% 0, var(--deep), var(--stage));
  }
  .brand {
    grid-area: brand;
    font-size: 0.8rem;
    text-align: center;
  }
  .stage {
    grid-area: stage;
    width: 7.4rem;
    aspect-ratio: 2/3;
    contain: strict;
    border-radius: 0.5rem;
    box-shadow: 0 0 0 1px var(--line);
  }
  .stage p {
    position: absolute;
    inset: 0.5rem;
  }
  .budget {
    display: none;
  }
  .mascot {
    grid-area: mascot;
    display: grid;
    grid-template-columns: 2.4rem minmax(0, 1fr);
    align-items: center;
    gap: 0.4rem;
    font-size: 0.8rem;
  }
  .mascot p {
    display: grid;
  }
  button {
    grid-area: pause;
  }
  /* Beside the picture, a long word would not fit. */
  @media (min-width: 19.01rem) and (max-width: 22rem) {
    .mascot {
      display: block;
    }
    .mascot > :global(:not(p)) {
      display: none;
    }
  }
  /* With very large text, nothing fits beside the stage. */
  @media (max-width: 19rem) {
    section {
      grid-template: 'brand brand' 'stage pause' 'mascot mascot' / minmax(0, 1fr) auto;
    }
    .stage {
      max-width: 100%;
    }
  }
  @media (min-width: 44rem) {
    section {
      --logo: 2.6rem;
      grid-template:
        'brand brand' auto
        'budget budget' minmax(4rem, auto)
        'stage stage' auto
        'mascot pause' auto / minmax(0, 1fr) auto;
      gap: 0.5rem;
      padding: 0.8rem;
    }
    .stage {
      justify-self: center;
      width: min(100%, max(10rem, 33 * var(--vh)));
    }
    .budget {
      grid-area: budget;
      display: block;
    }
    .mascot {
      grid-template-columns: 3rem minmax(0, 1fr);
      font-size: 1rem;
    }
  }
  @media (min-width: 19.01rem) and (min-height: 44rem), (min-width: 44rem) and (min-height: 40rem) {
    section {
      position: sticky;
      top: 0.3rem;
      z-index: 1;
    }
  }
  /* A phone's keyboard leaves no room for it. */
  @media (max-width: 43.99rem) {
    :global(.admin:has(.field:focus:not([type='color']))) section {
      position: static;
    }
  }
</style>
