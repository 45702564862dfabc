<!-- Creates an event: this device's first, or the next one. -->
<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { startEvent } from '$lib/booth/events/manage';
  import { fail } from '$lib/core/errors/error';
  import { currentLanguage } from '$lib/core/language';
  import { newId } from '$lib/device/identity';
  import { newEvent, withChanges } from '$lib/event/events';
  import { addressWarning } from '$lib/event/practice-link';
  import { LIMITS, type BoothEvent } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { NEWEST_VERSION } from '$lib/thrifty/rules/setup';
  import Toggle from '$lib/ui/Toggle.svelte';
  import CalendarFields from './CalendarFields.svelte';
  import { AFTER_CREATING, guide } from './guide';
  import PurposeCards from './PurposeCards.svelte';
  import { settingsFor } from './purposes';

  const admin = useAdmin();
  const { name, purpose } = $derived(guide.draft.current);
  let calendar = $state.raw(venue.calendar);
  let keepsLook = $state(true);
  const model = $derived(keepsLook ? venue.event : null);
  let isCreating = false;

  function draftEvent(): BoothEvent {
    const here = new URL('..', location.href).href;
    const basics = { name: name.trim(), ...calendar };
    const event = newEvent(
      newId(),
      Date.now(),
      { ...basics, publicAddress: addressWarning(here) ? '' : here },
      venue.stored.current.theme.colours,
      NEWEST_VERSION
    );
    if (!model)
      return withChanges(event, {
        settings: { ...settingsFor(purpose, event.settings), language: currentLanguage() }
      });
    // Prize hours belong to their own days, so they are not carried over.
    const settings = {
      ...model.settings,
      ...basics,
      rulesVersion: NEWEST_VERSION,
      prize: null,
      morePrizes: undefined
    };
    return { ...event, settings, pictures: model.pictures };
  }

  async function create(): Promise<void> {
    if (isCreating) return;
    const [event, isCopy] = [draftEvent(), !!model];
    if (!isCopy) guide.begin(event.id);
    isCreating = true;
    await startEvent(event).finally(() => (isCreating = false));
    guide.draft.update({ name: '' });
    if (isCopy) admin.go('before');
    else admin.goOn({ section: 'setup', step: AFTER_CREATING });
    scrollTo(0, 0);
  }

  function askToCreate(): Promise<void> | void {
    if (!name.trim()) fail('event.nameMissing');
    if (!venue.event) return create();
    admin.confirmation = {
      title: 'Start a new event?',
      text: `The boards start empty. ${venue.event.settings.name} and its runs move to the archive, and the other devices have to join the new event.`,
      warnings: admin.backupWarning ? [admin.backupWarning] : [],
      action: 'Start it',
      proceed: create
    };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void admin.attempt(askToCreate);
  }
</script>

<form class="stack" onsubmit={submit}>
  {#if venue.event}<Toggle
      label="Keep the current look and settings"
      help="Prizes are not carried over."
      checked={keepsLook}
      onchange={(on) => (keepsLook = on)}
    />{/if}
  {#if !model}<PurposeCards
      value={purpose}
      onchange={(chosen) => guide.draft.update({ purpose: chosen })}
    />{/if}
  <Field
    label="New event’s name"
    placeholder="Winter Fair"
    help="Create it on one device only. The others join it."
    maxlength={LIMITS.name}
    value={name}
    live
    onchange={(typed) => guide.draft.update({ name: typed })}
  />
  <CalendarFields {calendar} onchange={(changes) => (calendar = { ...calendar, ...changes })} />
  <button class="button go">Create event</button>
</form>
