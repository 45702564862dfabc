<script lang="ts">
  import { startEvent } from '$lib/booth/events/manage';
  import { problem } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { newId } from '$lib/device/identity';
  import { newEvent } from '$lib/event/events';
  import { addressWarning } from '$lib/event/practice-link';
  import { LIMITS } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { MODES } from '$lib/thrifty/rules/constants';
  import { NEWEST_VERSION } from '$lib/thrifty/rules/setup';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { useAdmin } from './state.svelte';
  import Field from './Field.svelte';
  import { HOUR_OPTIONS, zoneOptions } from './zones';

  const admin = useAdmin();
  let name = $state('');
  let timeZone = $state(venue.calendar.timeZone);
  let dayStartsAt = $state(0);
  let keepsLook = $state(true);

  async function create(): Promise<void> {
    const here = new URL('..', location.href).href;
    const publicAddress = addressWarning(here) ? '' : here;
    const event = newEvent(
      newId(),
      Date.now(),
      { name: name.trim(), timeZone, dayStartsAt, publicAddress },
      venue.stored.current.theme.colours,
      { modes: MODES, rulesVersion: NEWEST_VERSION }
    );
    const old = keepsLook && venue.event;
    if (old) {
      // Prize hours belong to their own days, so they are not carried over.
      event.settings = {
        ...old.settings,
        name: event.settings.name,
        timeZone,
        dayStartsAt,
        rulesVersion: NEWEST_VERSION,
        prize: null
      };
      event.pictures = old.pictures;
    }
    await startEvent(event);
    name = '';
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!name.trim()) return void (admin.problem = explain(problem('event.nameMissing')));
    if (!venue.settings) return void admin.attempt(create);
    admin.confirmation = {
      title: 'Start a new event?',
      text: `The boards start empty. ${venue.settings.name} and its runs move to the archive, and the other devices have to join the new event.`,
      warnings: admin.backupWarning ? [admin.backupWarning] : [],
      action: 'Start it',
      proceed: create
    };
  }
</script>

<form class="panel card" onsubmit={submit}>
  <h2>{venue.event ? 'Start a new event' : 'Create an event'}</h2>
  <p class="soft">Do this on one device only. The others join it.</p>
  <Field
    label="New event’s name"
    placeholder="Winter Fair"
    maxlength={LIMITS.name}
    value={name}
    live
    onchange={(typed) => (name = typed)}
  />
  <div class="columns fields">
    <Field
      label="New event’s time zone"
      options={zoneOptions(timeZone)}
      value={timeZone}
      onchange={(zone) => (timeZone = zone)}
    />
    <Field
      label="New event’s day starts at"
      options={HOUR_OPTIONS}
      value={dayStartsAt}
      onchange={(hour) => (dayStartsAt = Number(hour))}
    />
  </div>
  {#if venue.event}<Toggle
      label="Keep the current look and settings"
      checked={keepsLook}
      onchange={(on) => (keepsLook = on)}
    />{/if}
  <button class="button primary">Create event</button>
</form>
