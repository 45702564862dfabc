<script lang="ts">
  import { later } from '$lib/thrifty/ui/later.svelte';
  import { onEscape, takeFocus } from '$lib/ui/attachments';
  import MuteButton from '$lib/ui/MuteButton.svelte';

  interface Props {
    pauses: number;
    isDaily?: boolean;
    isTurn?: boolean;
    onresume: () => void;
    onquit: () => void;
  }

  let { pauses, isDaily = false, isTurn = false, onresume, onquit }: Props = $props();
</script>

<svelte:window onkeydown={onEscape(onresume)} />

<div class="screen" role="dialog" aria-label="Paused">
  <div class="menu">
    <header>
      <div>
        {#if later.parts}<later.parts.Junie mood="sly" />{/if}
      </div>
      <h1>Paused</h1>
    </header>
    <button class="button go" onclick={onresume} {@attach takeFocus}>Resume</button>
    {#if later.parts}{#if !isTurn}<later.parts.PauseWarning
          {pauses}
          {isDaily}
        />{/if}<later.parts.TouchChoice />{/if}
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
