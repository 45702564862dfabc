<script lang="ts">
  import DeletionDay from '$lib/booth/admin/contacts/DeletionDay.svelte';
  import KeyPanel from '$lib/booth/admin/contacts/KeyPanel.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { minimumAge } from '$lib/event/events';
  import {
    defaultConsents,
    shownContact,
    shownLabels,
    STORED_LABELS,
    type Accepted
  } from '$lib/event/legal/consents';
  import { LIMITS, type ContactQuestion } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const admin = useAdmin();
  const contact = $derived(venue.settings?.contact);
  const shown = $derived(venue.settings && shownContact(venue.settings));
  const defaults = $derived(defaultConsents(venue.settings?.organiser?.name));
  let lastUsed: ContactQuestion | undefined;

  function switchContact(isOn: boolean): void {
    lastUsed = contact ??
      lastUsed ?? { label: STORED_LABELS.either, accepts: 'either', consent: defaults.consent };
    void admin.saveSettings({ contact: isOn ? lastUsed : null });
  }

  function change(changes: Partial<ContactQuestion>): void {
    if (contact) void admin.saveSettings({ contact: { ...contact, ...changes } });
  }

  function accept(accepts: Accepted): void {
    change(accepts === 'text' ? { accepts } : { accepts, label: STORED_LABELS[accepts] });
  }
</script>

<div class="panel card">
  <p class="soft">
    Players can play and win without giving either. What they give is encrypted, and reaches you
    with the ordinary hand-over.
  </p>
  <Toggle label="Contact details" checked={!!contact} onchange={switchContact} />
  {#if contact && shown}
    <Field
      label="What to accept"
      options={Object.entries(shownLabels())}
      value={contact.accepts ?? 'text'}
      onchange={(chosen) => accept(chosen as Accepted)}
    />
    <!-- An email address or a phone number names its own field. -->
    {#if !contact.accepts || contact.accepts === 'text'}
      <Field
        label="The field’s label"
        required
        maxlength={LIMITS.name}
        value={shown.label}
        onchange={(label) => change({ label })}
      />
    {/if}
    <Field
      label="Minimum age"
      help="A younger player is not asked for a contact, and wins by claim code."
      type="number"
      min={13}
      max={21}
      value={minimumAge(contact)}
      onchange={(age) => change({ minAge: Number(age) })}
    />
    <Field
      label="Consent text for the prize"
      type="textarea"
      required
      maxlength={LIMITS.consent}
      value={shown.consent}
      onchange={(consent) => change({ consent })}
    />
    <Toggle
      label="Also ask about marketing"
      help="It is a separate choice, and never a condition of winning."
      checked={!!contact.marketing}
      onchange={(isOn) => change({ marketing: isOn ? defaults.marketing : undefined })}
    />
    {#if shown.marketing}
      <Field
        label="Consent text for marketing"
        type="textarea"
        required
        maxlength={LIMITS.consent}
        value={shown.marketing}
        onchange={(marketing) => change({ marketing })}
      />
    {/if}
  {/if}
  <Toggle
    label="Age group"
    checked={!!venue.settings?.asksAgeGroup}
    onchange={(asksAgeGroup) => admin.saveSettings({ asksAgeGroup })}
  />
</div>
{#if record.state && (contact || venue.settings?.asksAgeGroup)}
  <KeyPanel log={record.state} />
  <DeletionDay log={record.state} />
{/if}
