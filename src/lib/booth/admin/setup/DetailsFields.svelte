<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { LIMITS } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const DEFAULT_CONTACT = {
    label: 'Email or phone',
    consent: 'The organiser may keep this to tell me if I win.'
  };

  const admin = useAdmin();
  const contact = $derived(venue.settings?.contact);
</script>

<div class="panel card">
  <p class="soft">
    Players may leave both empty. They never appear on a board, or in a link or QR code. To collect
    them, export a backup from each tablet with “Organiser’s export” on, and import it here.
  </p>
  <Toggle
    label="Contact details"
    checked={!!contact}
    onchange={(on) => admin.saveSettings({ contact: on ? DEFAULT_CONTACT : null })}
  />
  {#if contact}
    <Field
      label="The field’s label"
      required
      maxlength={LIMITS.name}
      value={contact.label}
      onchange={(label) => admin.saveSettings({ contact: { ...contact, label } })}
    />
    <Field
      label="Consent text"
      type="textarea"
      required
      maxlength={LIMITS.consent}
      value={contact.consent}
      onchange={(consent) => admin.saveSettings({ contact: { ...contact, consent } })}
    />
  {/if}
  <Toggle
    label="Age group"
    checked={!!venue.settings?.asksAgeGroup}
    onchange={(asksAgeGroup) => admin.saveSettings({ asksAgeGroup })}
  />
</div>
