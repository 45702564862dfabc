<script lang="ts">
  import { onMount } from 'svelte';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { GOAL, WHAT_SCORES } from '$lib/thrifty/title-text';
  import Later from '$lib/thrifty/ui/Later.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import Logo from './Logo.svelte';

  let { onplay, onidle }: { onplay: () => void; onidle: () => void } = $props();

  let isAwake = $state(false);

  onMount(() => void (isAwake = true));

  function playOnEnter({ key, target, repeat, defaultPrevented }: KeyboardEvent): void {
    if (repeat || defaultPrevented) return;
    if ((key === 'Enter' || key === ' ') && target === document.body) onplay();
  }
</script>

<svelte:window onkeydown={playOnEnter} />

<div class="screen">
  <div class="title">
    <header>
      <Logo />
      <Later part="AdminShortcut" />
      <p class="pitch"><b>{GOAL}</b> <span class="soft">{WHAT_SCORES}</span></p>
      <Later part="PrizeNote" />
    </header>
    <div class="poster">
      <div>
        <Later part="Poster" />
      </div>
      <Later part="PracticeCode" />
    </div>
    <div class="actions">
      <button
        class="button go"
        disabled={!isAwake}
        onclick={onplay}
        {@attach isAwake && lastInput.hasKeys && takeFocus}
      >
        Play
      </button>
      <div class="menu">
        <Later part="TitleMenu" {onidle} />
      </div>
    </div>
    <div class="games">
      <Later part="OtherGames" />
    </div>
  </div>
</div>

<style>
  .title {
    position: relative;
    display: grid;
    grid-template:
      'header' auto 'poster' minmax(var(--poster, 5rem), 1fr) 'actions' auto 'games' minmax(
        var(--target),
        auto
      )
      / minmax(0, 1fr);
    height: 100%;
    padding: min(2.2rem, 3 * var(--vh)) 0.75rem 0.2rem;
    text-align: center;
  }
  /* The QR code and its caption cannot shrink as the poster does. */
  .title:has(:global(figure)) {
    --poster: calc(min(30vw, 22 * var(--vh)) + 1.8rem);
  }
  header {
    position: relative;
    grid-area: header;
    display: grid;
    justify-items: center;
    gap: 0.7rem;
    z-index: 1;
  }
  .pitch {
    display: grid;
    margin-top: 0.2rem;
  }
  .pitch b {
    font-size: 1.25rem;
  }
  .poster {
    grid-area: poster;
    display: flex;
    align-items: center;
    gap: 0.5rem;
    min-height: 0;
    padding: 0.3rem 0 0.6rem;
  }
  .poster div {
    flex: 1;
    min-width: 0;
    height: 100%;
  }
  .poster :global(figure) {
    flex: 0 0 min(30%, 22 * var(--vh));
    font-size: max(12px, 0.75rem);
  }
  .actions {
    grid-area: actions;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    width: min(100%, 20.5rem);
    margin: 0 auto;
  }
  .go {
    min-height: 4.2rem;
    border-radius: 1.1rem;
    font-size: 2.4rem;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    opacity: 1;
  }
  .go:focus-visible {
    outline-offset: 3px;
  }
  /* It keeps its height while it loads, so that Play does not move. */
  .menu {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
    min-height: calc(2 * var(--target) + 5.1rem);
  }
  .games {
    grid-area: games;
  }
  @media (min-aspect-ratio: 6/5) {
    .title {
      --logo: min(6rem, 16 * var(--vh));
      align-content: center;
      grid-template: 'header poster' auto 'actions poster' auto / min(26rem, 56vw) minmax(0, 36rem);
      justify-content: center;
      gap: min(1.6rem, 3 * var(--vh)) 1rem;
      padding: 0.6rem 1.5rem 0;
    }
    header {
      align-self: end;
    }
    .pitch b {
      font-size: min(1.5rem, 3.2vw);
    }
    .poster {
      align-self: center;
      height: min(30rem, 94 * var(--vh));
      padding: 0 0 var(--target);
    }
    .actions {
      align-self: start;
    }
    .go {
      min-height: min(4.2rem, 15 * var(--vh));
    }
    .games {
      grid-area: poster;
      align-self: end;
      z-index: 1;
    }
  }
  /* A phone on its side has no room for the logo above the buttons. */
  @media (min-aspect-ratio: 6/5) and (max-height: 450px) {
    .title {
      grid-template:
        'header actions' auto 'poster actions' minmax(0, 1fr) 'poster games' var(--target)
        / minmax(0, 1fr) min(20.5rem, 52vw);
      gap: 0 1rem;
      padding: 0.6rem 0.75rem 0;
    }
    .poster {
      height: 100%;
      padding: 0.3rem 0;
    }
    .actions {
      align-self: center;
    }
    .games {
      grid-area: games;
    }
  }
</style>
