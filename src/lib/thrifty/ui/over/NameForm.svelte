<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { explain } from '$lib/core/errors/explain';
  import { tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { freeVariant, runsNamed } from './known-names';
  import LetterPad from './LetterPad.svelte';

  interface Props {
    /** The button's label. */
    action: string;
    /** The name that was given before Play. It cannot be changed. */
    givenName?: string;
    /** False while stray presses from the game are still being ignored. */
    isOpen: boolean;
    /** Why the form cannot be sent with this name, or null. */
    check: (name: string) => string | null;
    onsave: (name: string) => Promise<void>;
    /** Told what name to use if the player leaves without saving. */
    ondraft?: (name: string) => void;
    children?: Snippet;
  }

  let { action, givenName, isOpen, check, onsave, ondraft, children }: Props = $props();

  const remembered = venue.policy.remembersPlayer ? preferences.current.name : '';
  let typed = $state(untrack(() => givenName) || remembered);
  let problem = $state<string | null>(null);
  let clash = $state<{ name: string; variant: string } | null>(null);
  let isSaving = $state(false);
  const mustAsk = $derived(!venue.policy.remembersPlayer && !givenName);

  // At a booth, a name that someone already has counts only after "Is that you?".
  $effect(() => {
    if (!ondraft) return;
    const name = tidyName(typed);
    const isFine = !nameProblem(name, venue.settings?.blockedWords);
    ondraft(isFine && !mustAsk ? name : '');
    if (!isFine || !mustAsk || !name) return;
    let isCurrent = true;
    void untrack(() => runsNamed(name)).then(
      (earlier) => isCurrent && !isSaving && earlier.length === 0 && ondraft(name)
    );
    return () => (isCurrent = false);
  });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = tidyName(typed);
    const refusal = givenName ? null : nameProblem(name, venue.settings?.blockedWords);
    problem = refusal ? explain(refusal) : check(name);
    if (problem || isSaving) return;
    if (mustAsk && (await runsNamed(name)).length > 0)
      clash = { name, variant: await freeVariant(name) };
    else await save(name);
  }

  async function save(name: string): Promise<void> {
    if (isSaving) return;
    clash = null;
    isSaving = true;
    await onsave(name);
    isSaving = false;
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
      readonly={!!givenName}
      value={typed}
      oninput={(event) => ([typed, problem] = [event.currentTarget.value, null])}
      onkeydown={ignoreComposingEnter}
      {@attach isOpen && (lastInput.kind === 'keyboard' || lastInput.kind === 'mouse') && takeFocus}
    />
    <button class="button go" disabled={!isOpen || isSaving}>{action}</button>
  </div>
  <p id="name-problem" class="problem" aria-live="assertive">{problem}</p>
  {#if isOpen && !givenName && lastInput.kind === 'gamepad'}<LetterPad bind:text={typed} />{/if}
  {@render children?.()}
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
