<!-- Plays the best moment of a run, over and over. -->
<script lang="ts">
  import { gameToShow } from '$lib/booth/display/recording';
  import { SilentStage } from '$lib/booth/display/silent-stage';
  import { formatNumber } from '$lib/core/format';
  import Field from '$lib/thrifty/ui/play/Field.svelte';
  import FieldWords from '$lib/thrifty/ui/play/FieldWords.svelte';
  import { bestMomentOf, type BestMoment } from './best-moment';

  let { runId }: { runId: string } = $props();

  const stage = new SilentStage();
  const id = $derived(runId);
  let moment = $state.raw<BestMoment | null>(null);
  let play: (() => void) | undefined;

  stage.listen(({ status }) => status.phase === 'card' && play?.());

  $effect(() => {
    let isCurrent = true;
    void gameToShow(id).then((game) => {
      if (!isCurrent || !game) return;
      const { setup, inputs, rivalInputs } = game;
      const { from } = (moment = bestMomentOf(game));
      play = () => stage.start({ by: 'replay', setup, inputs, rivalInputs, from }, 1);
      play();
    });
    return () => {
      isCurrent = false;
      moment = null;
      play = undefined;
      stage.stop();
    };
  });
</script>

<figure class={{ isEmpty: !moment }}>
  <div><Field {stage} /><FieldWords {stage} /></div>
  <figcaption class="display">
    {#if moment}Best round: {formatNumber(moment.score)} points in round {moment.round}{/if}
  </figcaption>
</figure>

<style>
  figure {
    display: grid;
    flex: none;
    justify-items: center;
    gap: 0.6rem;
  }
  .isEmpty {
    visibility: hidden;
  }
  div {
    width: calc(var(--moment) * 2 / 3);
    height: var(--moment);
    overflow: hidden;
    border-radius: var(--radius);
    box-shadow:
      0 0 0 0.2rem var(--medal),
      0 0 3rem -0.5rem var(--medal);
  }
  figcaption {
    height: 1.2em;
    color: var(--soft);
  }
</style>
