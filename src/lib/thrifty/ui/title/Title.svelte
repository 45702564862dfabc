<script lang="ts">
  import { onMount } from 'svelte';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { pitch, whatScores } from '$lib/thrifty/title-text';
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
      <p class="pitch">
        {#if venue.policy.frontGame === 'showdown'}<Later part="ShowdownPitch" />
        {:else}<b>{pitch()}</b> <span class="soft">{whatScores()}</span>{/if}
      </p>
      <Later part="PrizeNote" />
    </header>
    <div class="poster">
      <div>
        <Later part="Poster" />
      </div>
      <Later part="TitleCode" />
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
  </div>
</div>

<style>
  .title {
    display: grid;
    grid-template:
      'header' auto 'poster' minmax(var(--poster, 0), 1fr) 'actions' auto
      / minmax(0, 1fr);
    gap: 0.3rem;
    height: 100%;
    padding: clamp(0.5rem, 20 * var(--vh) - 7.5rem, 2rem) 0.75rem 0.4rem;
    text-align: center;
  }
  header {
    position: relative;
    grid-area: header;
    display: grid;
    justify-items: center;
    gap: var(--gap, 0.7rem);
    z-index: 1;
  }
  .pitch {
    display: grid;
    margin-top: 0.2rem;
  }
  .pitch :global(b) {
    font-size: 1.25em;
  }
  .poster {
    grid-area: poster;
    display: flex;
    align-items: center;
    container-type: size;
  }
  .poster div {
    flex: 1;
    min-width: 0;
    height: 100%;
  }
  /* Large text leaves it no room. */
  @container (max-height: 1px) {
    .poster div {
      display: none;
    }
  }
  .actions {
    grid-area: actions;
    width: min(100%, 20.5rem);
    margin: auto;
  }
  .go {
    width: 100%;
    min-height: 4rem;
    border-radius: 1.1rem;
    font-size: 2.4rem;
    letter-spacing: 0.06em;
    text-transform: uppercase;
    opacity: 1;
  }
  /* It keeps its height while it loads, so that Play does not move. */
  .menu {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    min-height: calc(2 * var(--target) + max(44px, 3rem) + 4.2rem);
    margin-top: 0.5rem;
  }
  @media (min-aspect-ratio: 6/5) {
    .title {
      --logo: min(6rem, 16 * var(--vh));
      place-content: center;
      grid-template: 'header poster' auto 'actions poster' auto / min(26rem, 56vw) minmax(0, 34rem);
      gap: 2vh 1rem;
      padding: 0.4rem 0.75rem;
    }
  }
  /* A phone on its side has no room for the logo above the buttons. */
  @media (min-aspect-ratio: 6/5) and (max-height: 520px) {
    .title {
      grid-template:
        'header actions' auto 'poster actions' minmax(var(--poster, 0), 1fr)
        / minmax(0, 1fr) min(20.5rem, 46vw);
      gap: 0.2rem 0.6rem;
    }
  }
</style>
