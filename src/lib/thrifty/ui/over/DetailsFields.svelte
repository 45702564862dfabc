<script lang="ts">
  import { AGE_GROUPS } from '$lib/event/events';
  import { venue } from '$lib/event/venue.svelte';
  import type { PrivateDetails } from '$lib/thrifty/boards/run';
  import Toggle from '$lib/ui/Toggle.svelte';

  let { disabled }: { disabled: boolean } = $props();

  const asked = $derived(venue.settings?.contact);
  let contact = $state('');
  let hasAgreed = $state(false);
  let ageGroup = $state('');

  export function problem(name: string): string | null {
    if (contact.trim() && !hasAgreed)
      return 'Agree to the text below, or leave the contact field empty.';
    // Details on a Guest's run could not be found when their owner asks to be erased.
    return !name && details() ? 'Add a name, or leave the fields below empty.' : null;
  }

  export function details(): PrivateDetails | undefined {
    const given = hasAgreed ? contact.trim() : '';
    if (!given && !ageGroup) return undefined;
    return { contact: given, consent: given ? (asked?.consent ?? '') : '', ageGroup };
  }
</script>

{#if asked || venue.settings?.asksAgeGroup}
  <div class="fields" inert={disabled}>
    {#if asked}
      <label>
        <span class="label">{asked.label} (optional)</span>
        <input
          class="field"
          maxlength="200"
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          value={contact}
          oninput={(event) => (contact = event.currentTarget.value)}
        />
      </label>
    {/if}
    {#if venue.settings?.asksAgeGroup}
      <label>
        <span class="label">Age (optional)</span>
        <select class="field" onchange={(event) => (ageGroup = event.currentTarget.value)}>
          <option value="">Not saying</option>
          {#each AGE_GROUPS as group (group)}<option>{group}</option>{/each}
        </select>
      </label>
    {/if}
  </div>
  {#if asked}
    <div class="consent" inert={disabled}>
      <Toggle label={asked.consent} checked={hasAgreed} onchange={(on) => (hasAgreed = on)} />
    </div>
  {/if}
{/if}

<style>
  .fields {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.5rem;
    margin-top: 0.2rem;
  }
  label {
    flex: 1 1 8rem;
    min-width: 0;
  }
  label:has(select) {
    flex: 0 0 max(136px, 8.5rem);
  }
  div {
    text-align: left;
  }
  .label {
    display: block;
    letter-spacing: 0;
    text-transform: none;
  }
  /* A very long text scrolls by itself, so that the buttons below stay in view. */
  .consent {
    max-height: max(3.4rem, 100 * var(--vh) - 37rem);
    margin: -0.2rem -0.4rem -0.3rem;
    padding: 0 0.4rem;
    overflow-y: auto;
    font-size: max(12px, 0.75rem);
    line-height: 1.2;
  }
  .consent :global(input) {
    align-self: start;
    margin-top: 0.25rem;
  }
  @media (min-aspect-ratio: 6/5) {
    .consent {
      max-height: max(3.4rem, 100 * var(--vh) - 22rem);
    }
  }
</style>
