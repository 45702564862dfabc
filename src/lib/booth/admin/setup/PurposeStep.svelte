<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { LANGUAGE_IDS, languageFor, LANGUAGES } from '$lib/core/language';
  import { LIMITS, type EventSettings } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import CalendarFields from './CalendarFields.svelte';
  import { guide } from './guide';
  import NewEvent from './NewEvent.svelte';
  import PurposeCards from './PurposeCards.svelte';
  import { purposes, settingsFor, type PurposeId } from './purposes';

  const admin = useAdmin();
  const { settings } = $derived(venue);

  function choose(purpose: PurposeId, current: EventSettings): void {
    const keepsPrize = admin.mayHaveRuns;
    const proceed = (): Promise<void> =>
      admin.saveSettings(settingsFor(purpose, current, keepsPrize));
    if (guide.isUnderWay && !keepsPrize) return void proceed();
    admin.confirmation = {
      title: 'Use these settings?',
      text: [
        purposes()[purpose].effect,
        'This replaces your front game and your rules at the booth.'
      ].join(' '),
      warnings: keepsPrize
        ? ['The prize stays as it is, because people may have played already.']
        : [],
      action: 'Use them',
      proceed
    };
  }
</script>

{#if settings}
  <PurposeCards value={settings.purpose} onchange={(purpose) => choose(purpose, settings)} />
  <Field
    label="Event’s name"
    required
    maxlength={LIMITS.name}
    value={settings.name}
    onchange={(name) => admin.saveSettings({ name })}
  />
  <Field
    label="Event’s language"
    help="Visitors start in it and can switch. The big display keeps it."
    options={[
      ...LANGUAGE_IDS.map((id): [string, string] => [id, LANGUAGES[id].name]),
      ['', 'Each visitor’s browser']
    ]}
    value={settings.language ? languageFor([settings.language]) : ''}
    onchange={(language) => admin.saveSettings({ language })}
  />
  <CalendarFields calendar={venue.calendar} onchange={admin.saveSettings} />
{:else}
  <NewEvent />
{/if}
