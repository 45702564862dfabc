<script lang="ts">
  import type { Snippet } from 'svelte';
  import { addDialogStep } from './back-step';
  import Icon from './Icon.svelte';
  import { CLOSE } from './later-icons';

  interface Props {
    title: string;
    onclose: () => void;
    wide?: boolean;
    children: Snippet;
  }

  let { title, onclose, wide = false, children }: Props = $props();
  let dialog: HTMLDialogElement;
</script>

<dialog
  class={['panel', { wide }]}
  aria-label={title}
  bind:this={dialog}
  {onclose}
  {@attach (element) => element.showModal()}
  {@attach addDialogStep}
>
  <header>
    <h2>{title}</h2>
    <button type="button" class="button icon" aria-label="Close" onclick={() => dialog.close()}>
      <Icon d={CLOSE} />
    </button>
  </header>
  <!-- A keyboard can only scroll what it can reach. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div tabindex={wide ? 0 : undefined}>{@render children()}</div>
</dialog>

<style>
  dialog {
    inset: var(--safe);
    width: 24rem;
    max-width: calc(100vw - 24px - env(safe-area-inset-left) - env(safe-area-inset-right));
    max-height: calc(
      100 * var(--vh) - 24px - env(safe-area-inset-top) - env(safe-area-inset-bottom)
    );
    margin: auto;
    padding: 0;
    color: inherit;
    font-size: 1rem;
    text-align: start;
    animation: rise-in 0.2s;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  .wide {
    width: 50rem;
  }
  dialog::backdrop {
    background: #020611cc;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1rem;
    padding: 0.6rem 0.6rem 0.3rem 1rem;
  }
  h2 {
    min-width: 0;
    font-size: min(1.5rem, 9vw);
  }
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 1rem;
    padding: 0.4rem 1rem 1rem;
    overflow-y: auto;
    outline-offset: -4px;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    div {
      grid-auto-rows: max-content;
    }
  }
</style>
