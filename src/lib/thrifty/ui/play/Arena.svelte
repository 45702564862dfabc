<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { afterFirstScreen } from '$lib/device/first-screen';
  import { holdDownloads } from '$lib/device/game-first';
  import { keepAwake } from '$lib/device/wake-lock';
  import { attachControls } from '$lib/thrifty/input/controls';
  import { FIELD } from '$lib/thrifty/rules/constants';
  import { isSplit } from '$lib/thrifty/stage/showdown/rival';
  import Later from '$lib/thrifty/ui/Later.svelte';
  import { partLoader } from '$lib/thrifty/ui/part-loader.svelte';
  import Field from './Field.svelte';
  import Hud from './Hud.svelte';
  import type { StageClient } from './stage-client.svelte';

  interface Props {
    stage: StageClient;
    /** It keeps its size while hidden, so that the stage is ready before Play. */
    hidden?: boolean;
    buttons: Snippet;
    /** Under the squad, where a wide screen has room. */
    side?: Snippet;
    /** Told with each round's card. */
    note?: Snippet;
  }

  let { stage, hidden = false, buttons, side, note }: Props = $props();

  let arena = $state<HTMLElement>();
  let field: HTMLElement;
  const fieldWidth = (): number => (field.clientHeight * FIELD.width) / FIELD.height;
  const mode = $derived(stage.source?.setup.options.mode);
  const status = $derived(stage.status);
  const split = $derived(!!stage.source && isSplit(stage.source));
  const isSteered = $derived(stage.source?.by === 'person' && !hidden && !status?.paused);

  onMount(() => void afterFirstScreen.then(() => partLoader.load()));

  $effect(() => {
    // A demo must not keep a forgotten phone awake.
    if (!hidden && !stage.isSilent) return keepAwake();
  });

  $effect(() => (isSteered ? holdDownloads() : undefined));

  function steer(surface: HTMLElement): () => void {
    return attachControls(surface, fieldWidth, {
      hold: (move) => stage.send({ type: 'hold', move }),
      drag: (by, isNewGrip) => stage.send({ type: 'drag', by, isNewGrip }),
      confirm: () => stage.send({ type: 'skipCard' }),
      pause: (isExcused) => stage.send({ type: 'pause', isExcused })
    });
  }
</script>

<svelte:window ononline={() => partLoader.retry()} />

<div
  class={['arena screen', mode, { hidden, split, steered: stage.source?.by === 'person' }]}
  inert={hidden}
  bind:this={arena}
  {@attach isSteered && !split && steer}
>
  <div class="field-box" bind:this={field}>
    <Field {stage} />
    {#if status && !split}<Later
        part="EffectTimers"
        effects={status.effects}
        rules={stage.rules}
      />{/if}
  </div>
  {#if status}
    {#if status.match}
      <Later
        part="MatchOverlay"
        {stage}
        {status}
        surface={isSteered ? arena : undefined}
        {fieldWidth}
        {buttons}
      />
    {:else}
      <Hud {status} rules={stage.rules} {buttons} />
      <Later part="Mascot" {stage} {status} />
      {#if mode !== 'classic'}<Later part="ModeControls" {stage} {status} {isSteered} />{/if}
    {/if}
    {#if !split}
      <Later part="Squad" {status} {stage} field={() => field} />
      <aside>{@render side?.()}</aside>
    {/if}
    <div class="over-field">
      {#if status.phase === 'card' && stage.source && !status.match}
        <Later
          part="RoundCard"
          results={status.results}
          bustBy={status.bustBy}
          setup={stage.source.setup}
          round={status.round}
          isLastRound={status.isLastRound}
          speed={stage.speed}
          silent={stage.isSilent}
          {note}
        />
      {:else if status.countdown}
        {#key status.countdown}<b class="countdown" role="status">{status.countdown}</b>{/key}
      {/if}
    </div>
  {/if}
</div>

{#if !stage.isSilent && mode !== 'showdown'}<Later part="Narrator" {stage} />{/if}
<Later part="FieldWords" {stage} />
<Later part="Music" {stage} />

<style>
  .arena {
    --hud: calc(var(--target) + 3.15rem);
    --squad: 4.1rem;
    /* `--dock` is the height of a bar of controls below. */
    --room: calc(
      100 * var(--vh) - env(safe-area-inset-top) - env(safe-area-inset-bottom) - var(--dock, 0px)
    );
    --field: min(150vw, var(--room) - var(--hud) - var(--squad));
    --figure: calc(var(--room) - var(--hud) - var(--field) - 1.45rem);
    bottom: var(--dock, 0);
    display: grid;
    grid-template:
      'hud hud' minmax(var(--hud), 1fr)
      'field field' var(--field)
      'junie squad' minmax(var(--squad), 1fr) / 3.9rem minmax(0, 1fr);
    overflow: hidden;
    touch-action: none;
    /* High contrast would erase the budget bar, and cannot recolour the canvas. */
    forced-color-adjust: none;
    -webkit-user-select: none;
    user-select: none;
    -webkit-touch-callout: none;
  }
  .hidden {
    visibility: hidden;
  }
  /* Unseen animations would still run. */
  .hidden :global(*) {
    animation-play-state: paused !important;
  }
  .field-box {
    position: relative;
    grid-area: field;
    contain: strict;
    min-width: 0;
    min-height: 0;
    box-shadow:
      0 0 0 1px var(--line),
      0 0 2rem #000a;
  }
  aside {
    display: none;
  }
  .over-field {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-items: center;
    pointer-events: none;
  }
  .countdown {
    font-size: 9rem;
    text-shadow: 0 0.05em 0.2em #000;
    animation: pop-in 0.25s var(--spring);
  }
  @media (min-aspect-ratio: 6/5) {
    .arena {
      --field: calc(var(--room) * 2 / 3);
      --side: minmax(0, 21rem);
      grid-template:
        'hud field .' calc(var(--target) + min(2.2rem, 3.5 * var(--vh)))
        'hud field squad' auto
        'hud field side' minmax(0, 1fr)
        'junie field side' auto / var(--side) var(--field) var(--side);
      justify-content: center;
    }
    aside {
      grid-area: side;
      display: grid;
      align-content: end;
      min-height: 0;
      padding: 0.7rem 0.9rem;
      overflow: hidden;
    }
  }
</style>
