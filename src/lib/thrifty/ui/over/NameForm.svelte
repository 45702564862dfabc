<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '$lib/core/errors/explain';
  import { tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { preferences } from '$lib/device/preferences';
  import LegalLink from '$lib/event/legal/LegalLink.svelte';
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
    /** Told what the player has typed, which is used if they leave without saving. */
    ondraft?: (name: string) => void;
  }

  let { action, givenName, isOpen, check, onsave, ondraft }: Props = $props();

  const remembered = venue.policy.remembersPlayer ? preferences.current.name : '';
  let typed = $state(untrack(() => givenName) || remembered);
  let problem = $state<string | null>(null);
  let clash = $state<{ name: string; variant: string } | null>(null);
  let isEdited = $state(false);
  let isSaving = $state(false);
  const mustAsk = $derived(!venue.policy.remembersPlayer && !givenName);

  /** A name that was only offered is nobody's until Save, as the device may have changed hands. */
  const isOwn = $derived(isEdited || !!givenName || typed !== remembered);
  const refusal = $derived(
    givenName ? null : nameProblem(tidyName(typed), venue.settings?.blockedWords)
  );
  const shownProblem = $derived(
    problem ?? (refusal?.code === 'name.tooLong' ? explain(refusal) : null)
  );

  $effect(() => {
    const name = isOwn ? typed : '';
    untrack(() => ondraft?.(name));
  });

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = tidyName(typed);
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
  <!-- An on-screen keyboard may cover all that is below the field. -->
  <p id="name-problem" class="problem" aria-live="assertive">{shownProblem}</p>
  <div>
    <input
      class="field display"
      aria-label="Name"
      aria-invalid={shownProblem !== null}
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
      oninput={(event) => ([typed, problem, isEdited] = [event.currentTarget.value, null, true])}
      onkeydown={ignoreComposingEnter}
      {@attach isOpen && (lastInput.kind === 'keyboard' || lastInput.kind === 'mouse') && takeFocus}
    />
    <button class="button go" disabled={!isOpen || isSaving}>{action}</button>
    <LegalLink isCompact disabled={!isOpen} />
  </div>
  {#if isOpen && !givenName && lastInput.kind === 'gamepad'}<LetterPad bind:text={typed} />{/if}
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
    /* The line for a refusal is empty, so its gap belongs below. */
    margin: -0.3rem 0 0.3rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
    min-height: 3.1rem;
    font-size: 1.3rem;
  }
  input {
    flex: 99 var(--name-width, 7rem);
    font-family: var(--display);
    font-weight: 800;
  }
  input::placeholder {
    color: #9aabc9;
  }
  .go {
    flex: auto;
  }
  p {
    font-size: 0.9rem;
  }
</style>
