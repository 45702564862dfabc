<!-- The second step at game over: an age group and a contact, which leave here only sealed. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { explain } from '$lib/core/errors/explain';
  import { minimumAge } from '$lib/event/events';
  import { shownContact } from '$lib/event/legal/consents';
  import LegalLink from '$lib/event/legal/LegalLink.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import type { Run, RunRecord } from '$lib/thrifty/boards/run';
  import {
    ageChoices,
    detailsFrom,
    isOldEnough,
    NO_ANSWERS,
    problemWith,
    type Answers
  } from '$lib/thrifty/contacts/answers';
  import { sealingKey, takesDetails } from '$lib/thrifty/contacts/intake.svelte';
  import { isUsable } from '$lib/thrifty/contacts/key-pair';
  import { sealDetails } from '$lib/thrifty/contacts/sealing';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  interface Props {
    run: Run;
    disabled: boolean;
    /** Told what may be kept so far, and whether something that was typed is not part of it. */
    onchange: (details: RunRecord['details'], isIncomplete: boolean) => void;
  }

  let { run, disabled, onchange }: Props = $props();

  const INPUT_MODES = { email: 'email', phone: 'tel', either: 'email', text: 'text' } as const;

  // An edit that arrives from another device must not change the question under the player's hands.
  const { contact = null, organiser, asksAgeGroup = false } = venue.settings ?? {};
  const age = contact ? minimumAge(contact) : 0;
  const asked = $derived(shownContact({ contact, organiser }));
  const key = $derived(sealingKey());
  const isAsking = $derived(takesDetails(Date.now()) && (!key || isUsable(key)));

  let isOpen = $state(false);
  let answers = $state.raw(NO_ANSWERS);
  let showsProblem = $state(false);
  const problem = $derived(problemWith(answers, asked));
  const details = $derived(detailsFrom(answers, asked));
  const mayGive = $derived(asked && isOldEnough(answers, asked));
  const ages = $derived.by(() => {
    const choices = ageChoices(age);
    if (asked)
      choices.push([`${age} or older, not saying more`, { ageGroup: '', saysOldEnough: true }]);
    choices.unshift(['Not saying', { ageGroup: '', saysOldEnough: null }]);
    return choices;
  });
  const label = $derived.by(() => {
    if (problem) return 'Finish your details';
    if (details) return details.contact ? 'Contact added' : 'Age group added';
    return asked ? 'Leave a contact' : 'Add your age group';
  });

  $effect(() => {
    const isIncomplete = !!problem;
    if (!details || !key) return void untrack(() => onchange(details, isIncomplete));
    let isLatest = true;
    void sealDetails(
      details,
      untrack(() => run),
      key
    ).then((sealed) => isLatest && onchange(sealed, isIncomplete));
    return () => (isLatest = false);
  });

  function answer(changes: Partial<Answers>): void {
    answers = { ...answers, ...changes };
    showsProblem = false;
  }

  const agree = (use: 'prize' | 'marketing', wording: string, isOn: boolean): void =>
    answer({ [use]: isOn ? { wording, at: Date.now() } : undefined });

  function finish(event: SubmitEvent): void {
    event.preventDefault();
    showsProblem = isOpen = !!problem;
  }

  function decline(): void {
    answer(NO_ANSWERS);
    isOpen = false;
  }
</script>

{#if isAsking}
  <button
    class={['button opener', { primary: details && !problem }]}
    {disabled}
    onclick={() => (isOpen = true)}
  >
    {label}
    {#if !details && !problem}<small>(optional)</small>{/if}
  </button>
{/if}

{#if isOpen}
  <Dialog title="Your details" onclose={() => (isOpen = false)}>
    <form onsubmit={finish}>
      {#if asksAgeGroup}
        <label>
          <span class="label">How old are you?</span>
          <select
            class="field"
            onchange={(event) => answer(ages[event.currentTarget.selectedIndex][1])}
          >
            {#each ages as [text, { ageGroup, saysOldEnough }], at (at)}
              <option
                selected={ageGroup === answers.ageGroup && saysOldEnough === answers.saysOldEnough}
              >
                {text}
              </option>
            {/each}
          </select>
        </label>
      {:else}
        <Choice
          legend="How old are you?"
          options={{ false: `Under ${age}`, true: `${age} or older` } as Record<string, string>}
          value={String(answers.saysOldEnough)}
          onchange={(chosen) => answer({ saysOldEnough: chosen === 'true' })}
        />
      {/if}
      {#if asked && mayGive}
        <label>
          <span class="label"><bdi>{asked.label}</bdi></span>
          <input
            class="field"
            maxlength="200"
            inputmode={INPUT_MODES[asked.accepts ?? 'text']}
            autocomplete="off"
            autocapitalize="none"
            spellcheck="false"
            value={answers.contact}
            oninput={(event) => answer({ contact: event.currentTarget.value })}
          />
        </label>
        {#if showsProblem && problem}<p class="problem" role="alert">{explain(problem)}</p>{/if}
        <Toggle
          label={asked.consent}
          checked={!!answers.prize}
          onchange={(on) => agree('prize', asked.consent, on)}
        />
        {#if asked.marketing}
          {const wording = $derived(asked.marketing)}
          <Toggle
            label={wording}
            checked={!!answers.marketing}
            onchange={(on) => agree('marketing', wording, on)}
          />
        {/if}
      {:else if mayGive === false}
        <p role="status">
          We take no contact from anyone under {age}. Keep your claim code: it is all that you need
          to collect a prize.
        </p>
      {/if}
      <div>
        <button class="button go">Done</button>
        <button type="button" class="button" onclick={decline}>No, thanks</button>
      </div>
    </form>
    <LegalLink />
  </Dialog>
{/if}

<style>
  .opener {
    width: 100%;
    margin-bottom: 0.3rem;
  }
  small {
    font-size: max(12px, 0.8rem);
    font-weight: 400;
  }
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    overflow-wrap: anywhere;
  }
  .label {
    display: block;
  }
  div {
    display: flex;
    gap: 0.5rem;
  }
  .go {
    flex: auto;
  }
</style>
