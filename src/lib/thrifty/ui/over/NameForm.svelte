<script lang="ts">
  import { numberedName, playerKey, tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import type { Run } from '$lib/thrifty/boards/run';
  import { withinPatience } from '$lib/thrifty/runs/keeper.svelte';
  import { isNameTaken } from '$lib/thrifty/runs/store';
  import { takeFocus } from '$lib/ui/attachments';
  import Dialog from '$lib/ui/Dialog.svelte';
  import LetterPad from './LetterPad.svelte';

  interface Props {
    run: Run;
    /** False while stray presses from the game are still being ignored. */
    isOpen: boolean;
    onsave: (name: string) => Promise<void>;
  }

  let { run, isOpen, onsave }: Props = $props();

  let typed = $state(venue.isBooth ? '' : preferences.current.name);
  let problem = $state<string | null>(null);
  let clash = $state<{ name: string; variant: string } | null>(null);
  let isSaving = $state(false);

  // With no database to ask, no name is known to be taken.
  const isTaken = (name: string): Promise<boolean> =>
    withinPatience(isNameTaken(run, name)).catch(() => false);

  async function freeVariant(name: string): Promise<string> {
    let number = 2;
    while (await isTaken(numberedName(name, number))) number++;
    return numberedName(name, number);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = tidyName(typed);
    problem = nameProblem(name);
    if (problem || isSaving) return;
    if (venue.isBooth && playerKey(name) && (await isTaken(name))) {
      clash = { name, variant: await freeVariant(name) };
    } else {
      await save(name);
    }
  }

  async function save(name: string): Promise<void> {
    clash = null;
    isSaving = true;
    await onsave(name);
  }

  function ignoreComposingEnter(event: KeyboardEvent): void {
    // Safari ends the composition before the key arrives, and marks it only by this code.
    if (event.key === 'Enter' && (event.isComposing || event.keyCode === 229))
      event.preventDefault();
  }
</script>

<form onsubmit={submit}>
  <div>
    <input
      class="field display"
      aria-label="Name"
      aria-invalid={problem !== null}
      aria-describedby="name-problem"
      placeholder="Your name"
      autocomplete="off"
      autocapitalize="words"
      spellcheck="false"
      enterkeyhint="done"
      dir="auto"
      disabled={!isOpen}
      bind:value={typed}
      oninput={() => (problem = null)}
      onkeydown={ignoreComposingEnter}
      {@attach isOpen && (lastInput.kind === 'keyboard' || lastInput.kind === 'mouse') && takeFocus}
    />
    <button class="button go" disabled={!isOpen || isSaving}>Save</button>
  </div>
  <p id="name-problem" class="problem" aria-live="assertive">{problem}</p>
  {#if isOpen && lastInput.kind === 'gamepad'}<LetterPad bind:text={typed} />{/if}
</form>

{#if clash}
  {const { name, variant } = $derived(clash)}
  <Dialog title="Is that you?" onclose={() => (clash = null)}>
    <p>Someone has already played as <bdi><strong>{name}</strong></bdi>.</p>
    <button class="button primary" onclick={() => save(name)}>Yes, that’s me</button>
    <button class="button" onclick={() => save(variant)}>No, call me <bdi>{variant}</bdi></button>
  </Dialog>
{/if}

<style>
  form {
    display: grid;
    gap: 0.3rem;
  }
  div {
    display: flex;
    gap: 0.5rem;
    min-height: 3.1rem;
    font-size: 1.3rem;
  }
  input {
    font-family: var(--display);
    font-weight: 800;
  }
  input::placeholder {
    color: #9aabc9;
  }
  .go {
    flex: none;
  }
  p {
    font-size: 0.9rem;
  }
</style>
