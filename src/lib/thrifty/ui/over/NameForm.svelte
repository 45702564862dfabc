<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { numberedName, playerKey, tidyName } from '$lib/core/names';
  import { nameProblem } from '$lib/core/word-filter';
  import { lastInput } from '$lib/device/last-input.svelte';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import { countedAttempts } from '$lib/thrifty/boards/prize';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import type { PrivateDetails, Run } from '$lib/thrifty/boards/run';
  import { withTimeout } from '$lib/thrifty/runs/run-saver.svelte';
  import { runsNamed } from '$lib/thrifty/runs/store';
  import { takeFocus } from '$lib/ui/attachments';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DetailsFields from './DetailsFields.svelte';
  import LetterPad from './LetterPad.svelte';

  interface Props {
    run: Run;
    /** False while stray presses from the game are still being ignored. */
    isOpen: boolean;
    onsave: (name: string, details?: PrivateDetails) => Promise<void>;
    /** Told what name to use if the player leaves without saving. */
    ondraft: (name: string) => void;
  }

  let { run, isOpen, onsave, ondraft }: Props = $props();

  let typed = $state(venue.policy.remembersPlayer ? preferences.current.name : '');
  let problem = $state<string | null>(null);
  let clash = $state<{ name: string; variant: string; isOutOfTries: boolean } | null>(null);
  let extras = $state<DetailsFields>();
  let isSaving = $state(false);

  // With no database to ask, no name is known to be taken.
  const runsOf = (name: string): Promise<Run[]> =>
    withTimeout(runsNamed(run, name)).catch(() => []);

  // At a booth, a name that someone already has counts only after "Is that you?".
  $effect(() => {
    const name = tidyName(typed);
    const isFine = !nameProblem(name, venue.settings?.blockedWords);
    ondraft(isFine && venue.policy.remembersPlayer ? name : '');
    if (!isFine || venue.policy.remembersPlayer || !name) return;
    let isCurrent = true;
    void runsOf(name).then(
      (earlier) => isCurrent && !isSaving && earlier.length === 0 && ondraft(name)
    );
    return () => (isCurrent = false);
  });

  function isOutOfTries(earlier: Run[]): boolean {
    const prizeRules = prizeRulesAt(venue.settings);
    if (!prizeRules?.attempts) return false;
    const [counted = []] = countedAttempts(earlier, prizeRules).values();
    return counted.length >= prizeRules.attempts;
  }

  async function freeVariant(name: string): Promise<string> {
    let number = 2;
    while ((await runsOf(numberedName(name, number))).length > 0) number++;
    return numberedName(name, number);
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const name = tidyName(typed);
    const refusal = nameProblem(name, venue.settings?.blockedWords);
    problem = refusal ? explain(refusal) : (extras?.problem() ?? null);
    if (problem || isSaving) return;
    const earlier = !venue.policy.remembersPlayer && playerKey(name) ? await runsOf(name) : [];
    if (earlier.length > 0) {
      clash = { name, variant: await freeVariant(name), isOutOfTries: isOutOfTries(earlier) };
    } else {
      await save(name);
    }
  }

  async function save(name: string): Promise<void> {
    clash = null;
    isSaving = true;
    await onsave(name, extras?.details());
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
      value={typed}
      oninput={(event) => ([typed, problem] = [event.currentTarget.value, null])}
      onkeydown={ignoreComposingEnter}
      {@attach isOpen && (lastInput.kind === 'keyboard' || lastInput.kind === 'mouse') && takeFocus}
    />
    <button class="button go" disabled={!isOpen || isSaving}>Save</button>
  </div>
  <p id="name-problem" class="problem" aria-live="assertive">{problem}</p>
  {#if isOpen && lastInput.kind === 'gamepad'}<LetterPad bind:text={typed} />{/if}
  {#if venue.policy.takesPrizeEntries && isOpen}<DetailsFields bind:this={extras} />{/if}
</form>

{#if clash}
  {const { name, variant } = $derived(clash)}
  <Dialog title="Is that you?" onclose={() => (clash = null)}>
    <p>Someone has already played as <bdi><strong>{name}</strong></bdi>.</p>
    {#if clash.isOutOfTries}<p class="soft">
        That name has had all its tries for the prize, so this run counts only on the boards.
      </p>{/if}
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
