<script lang="ts">
  import type { Run } from '$lib/thrifty/boards/run';
  import Later from '$lib/thrifty/ui/Later.svelte';
  import { onEscape, takeFocus } from '$lib/ui/attachments';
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
</script>

<svelte:window onkeydown={onEscape(onresume)} />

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
    <Later part="TouchChoice" />
    <footer>
      <button class="button" onclick={onquit}>Quit this game</button>
      <MuteButton />
    </footer>
  </div>
</div>

<style>
  .screen {
    display: grid;
  }
  .menu {
    display: grid;
    gap: 1.1rem;
    width: 17rem;
    margin: auto;
  }
  header,
  footer {
    display: flex;
    align-items: center;
    gap: 0.5rem;
  }
  header div {
    width: 5.5rem;
  }
  h1 {
    font-size: 2.8rem;
  }
  .go {
    min-height: 3.6rem;
    font-size: 1.6rem;
  }
  footer .button {
    flex: 1;
  }
</style>
