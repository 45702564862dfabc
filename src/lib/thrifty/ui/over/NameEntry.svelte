<!-- The name and details for a run that is on a board, and what becomes of the run. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import type { Run } from '$lib/thrifty/boards/run';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import { waitingRecord } from '$lib/thrifty/runs/run-saver';
  import type { NameDraft } from '$lib/thrifty/session/state';
  import ClaimCode, { mayBeCounted } from '$lib/thrifty/ui/ClaimCode.svelte';
  import Publish from '$lib/thrifty/ui/hub/Publish.svelte';
  import { outlookOf } from '$lib/thrifty/ui/prize-outlook';
  import PrizeNote from '$lib/thrifty/ui/title/PrizeNote.svelte';
  import NameForm from './NameForm.svelte';
  import { namePrompt } from './wording';

  interface Props {
    run: Run;
    /** False while stray presses from the game are still being ignored. */
    isOpen: boolean;
    canGoAgain: boolean;
    onsave: (draft: NameDraft) => Promise<void>;
    ondraft: (draft: NameDraft) => void;
  }

  let { run, isOpen, canGoAgain, onsave, ondraft }: Props = $props();

  let typed = $state('');
  let isUntouched = $state(true);
  let details = $state.raw<NameDraft['details']>();
  let isIncomplete = false;
  const asksDetails = $derived(
    venue.policy.takesPrizeEntries && !!(venue.settings?.contact || venue.settings?.asksAgeGroup)
  );
  const isNameOffered = $derived(
    isUntouched && venue.policy.remembersPlayer && !!preferences.current.name && !outlookOf(run)
  );

  $effect(() => {
    const draft = { name: typed, details: typed.trim() ? details : undefined };
    untrack(() => ondraft(draft));
  });

  function problemWith(name: string): string | null {
    if (isIncomplete) return 'Finish your details first, or choose “No, thanks” there.';
    // Details on a Guest's run could not be found when their owner asks to be erased.
    return !name && details ? 'Add a name to go with your details.' : null;
  }
</script>

<div oninput={() => (isUntouched = false)}>
  <NameForm
    action="Save"
    givenName={run.name}
    {isOpen}
    check={problemWith}
    onsave={(name) => onsave({ name, details })}
    ondraft={(name) => (typed = name)}
  />
  {#if asksDetails}
    {#await import('./DetailsFields.svelte') then { default: DetailsFields }}
      <DetailsFields
        {run}
        disabled={!isOpen}
        onchange={(...given) => ([details, isIncomplete] = given)}
      />
    {:catch}
      <p class="soft">The form for your details could not be loaded.</p>
    {/await}
  {/if}
  <p class="soft" role="status">
    {waitingRecord(run.id) ? 'Not stored yet.' : 'Score saved.'}
    {isNameOffered ? 'If that is your name, save it.' : namePrompt(run)}
  </p>
  {#if canGoAgain && !outlookOf(run)?.reason}
    <PrizeNote mode={rulesetById(run.ruleset).mode} onlyWarns />
  {/if}
  {#if run.origin === 'fresh'}<Publish id={run.id} />{/if}
  {#if run.venue === 'booth' || mayBeCounted()}<ClaimCode id={run.id} />{/if}
</div>

<style>
  [role='status'] {
    padding-top: 0.15rem;
  }
  div :global(.soft) {
    font-size: max(12px, var(--note-size));
  }
</style>
