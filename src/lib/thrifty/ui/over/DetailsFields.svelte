<script lang="ts">
  import { AGE_GROUPS } from '$lib/event/events';
  import { venue } from '$lib/event/venue.svelte';
  import type { PrivateDetails } from '$lib/thrifty/boards/run';
  import Toggle from '$lib/ui/Toggle.svelte';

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
  <div class="fields">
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
    <div class="consent">
      <Toggle label={asked.consent} checked={hasAgreed} onchange={(on) => (hasAgreed = on)} />
    </div>
  {/if}
{/if}

<style>
  .fields {
    display: flex;
    align-items: end;
    gap: 0.5rem;
  }
  label {
    flex: 1 1 8rem;
    min-width: 0;
  }
  div {
    text-align: left;
  }
  .consent {
    font-size: max(12px, 0.8rem);
  }
</style>
