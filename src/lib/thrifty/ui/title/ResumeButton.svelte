<!-- Offers a game that was left in progress. While there is none, it shows its children. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { roundNumber } from '$lib/thrifty/rules/game';
  import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
  import { recoverUnfinished, resume, type GameInProgress } from './recovery';

  /** `onoffer` is told whether the button shows. */
  let { onoffer, children }: { onoffer: (isShown: boolean) => void; children: Snippet } = $props();

  const id = $props.id();
  let game = $state.raw<GameInProgress>();

  // Where storage cannot be read, there is nothing to offer.
  const look = (): Promise<unknown> =>
    recoverUnfinished().then(
      ([latest]) => (game = latest),
      () => undefined
    );
  void look();

  $effect(() => onoffer(game !== undefined));

  function describe({ plan, checkpoint }: GameInProgress): string {
    const round = roundNumber(plan.setup, decodeReplay(checkpoint.replay).inputs.length - 1);
    const name = plan.origin === 'daily' ? 'Daily deal' : MODE_TEXT[plan.setup.options.mode].name;
    return `${name}, round ${round}`;
  }
</script>

<svelte:document onvisibilitychange={() => document.hidden || look()} />

{#if game}
  {const { run } = $derived(game)}
  <button
    class="button primary"
    aria-label="Resume"
    aria-describedby={id}
    onclick={() => resume(run.id).then(look, look)}
  >
    Resume <small {id}>{describe(game)}</small>
  </button>
{:else}
  {@render children()}
{/if}

<style>
  button {
    width: 100%;
  }
</style>
