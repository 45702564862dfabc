<script lang="ts">
  import type { Run } from '$lib/thrifty/boards/run';
  import { actionOf } from '$lib/thrifty/input/keys';
  import Later from '$lib/thrifty/ui/Later.svelte';
  import { partLoader } from '$lib/thrifty/ui/part-loader.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import MuteButton from '$lib/ui/MuteButton.svelte';

  interface Props {
    pauses: number;
    isDaily?: boolean;
    /** Missing in a tournament, and once the game has ended. */
    run?: Run;
    onresume: () => void;
    onquit: () => void;
  }

  let { pauses, isDaily = false, run, onresume, onquit }: Props = $props();

  let isAsking = $state(false);

  /** Without a run there is nothing to lose, and the way out must not wait for a download. */
  function quit(): void {
    if (run && partLoader.state === 'loaded') isAsking = true;
    else onquit();
  }

  function resumeByKey(event: KeyboardEvent): void {
    if (isAsking || actionOf(event) !== 'pause') return;
    // A tournament turn is in a dialog, which Escape would otherwise close.
    event.preventDefault();
    if (!event.repeat) onresume();
  }
</script>

<svelte:window onkeydown={resumeByKey} />

<div class="screen" role="dialog" aria-label="Paused">
  <div class="menu">
    <header>
      <div>
        <Later part="Junie" mood="sly" />
      </div>
      <h1>Paused</h1>
    </header>
    <button class="button go" onclick={onresume} {@attach takeFocus}>Resume</button>
    {#if run}<Later part="PauseWarning" {run} {pauses} {isDaily} />{/if}
    <footer>
      <button class="button" onclick={quit}>Quit this game</button>
      <MuteButton />
    </footer>
  </div>
</div>
{#if isAsking}<Later part="QuitDialog" {onquit} onclose={() => (isAsking = false)} />{/if}

<style>
  .screen {
    display: grid;
  }
  .menu {
    display: grid;
    gap: 1.1rem;
    width: min(17rem, 94%);
    grid-template-columns: 100%;
    margin: auto;
  }
  header,
  footer {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  header div {
    width: min(5.5rem, 25vw);
  }
  h1 {
    font-size: min(2.8rem, 13vw);
  }
  .go {
    min-height: 3.6rem;
    font-size: 1.6rem;
  }
  footer .button {
    flex: 1;
  }
</style>
