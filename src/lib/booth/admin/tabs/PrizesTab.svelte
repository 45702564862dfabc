<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { zoneName } from '$lib/booth/admin/zones';
  import Field from '$lib/booth/admin/Field.svelte';
  import PrizeBoard from '$lib/booth/admin/PrizeBoard.svelte';
  import { changeSettings } from '$lib/booth/events/manage';
  import { LIMITS, type EventSettings, type Prize } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const DEFAULT_PRIZE: Prize = {
    name: 'The Grand Prize',
    from: '',
    until: '',
    attempts: 0,
    places: 3
  };
  const DEFAULT_CONTACT = {
    label: 'Email or phone',
    consent: 'The organiser may keep this to tell me if I win.'
  };

  const admin = useAdmin();
  const prize = $derived(venue.settings?.prize);
  /** A result stays in view even if another device has switched the prize off. */
  const rules = $derived(
    prizeRulesAt(
      venue.settings && {
        ...venue.settings,
        prize: prize ?? (venue.event?.result ? DEFAULT_PRIZE : null)
      }
    )
  );
  const contact = $derived(venue.settings?.contact);
  const save = (changes: Partial<EventSettings>): Promise<void> =>
    admin.attempt(() => changeSettings(changes));
  const savePrize = (changes: Partial<Prize>): Promise<void> =>
    save({ prize: { ...(prize ?? DEFAULT_PRIZE), ...changes } });

  let lastUsed = DEFAULT_PRIZE;

  function switchPrize(on: boolean): void {
    lastUsed = prize ?? lastUsed;
    void save({ prize: on ? lastUsed : null });
  }
</script>

<div class="columns">
  <div class="stack">
    {#if !venue.event?.result}
      <section class="panel card">
        <h2>Prize</h2>
        <Toggle label="Run a prize board" checked={!!prize} onchange={switchPrize} />
        {#if prize}
          {#if venue.policy.assist === 'always'}<p class="warning">
              Only Assist is on offer, and an Assist run cannot win.
            </p>{/if}
          <Field
            label="Prize board’s name"
            required
            maxlength={LIMITS.name}
            value={prize.name}
            onchange={(name) => savePrize({ name })}
          />
          <div class="columns fields">
            <Field
              label="From"
              type="datetime-local"
              value={prize.from}
              onchange={(from) => savePrize({ from })}
            />
            <Field
              label="Until"
              type="datetime-local"
              value={prize.until}
              onchange={(until) => savePrize({ until })}
            />
          </div>
          <small class="soft">
            A run counts if it starts between these times, in {zoneName(venue.calendar.timeZone)}.
            Leave a time empty for no limit.
          </small>
          {#if !prize.until}
            <p>The prize has no deadline. Runs count until you close the board.</p>
          {:else if prize.until <= prize.from}
            <p class="warning">The hours end before they begin, so no run can count.</p>
          {:else}
            <p>The deadline is {prize.until.replace('T', ' ')}.</p>
          {/if}
          <div class="columns fields">
            <Field
              label="Attempts per name"
              help="With a limit, players give their name before they play. Use 0 for no limit."
              type="number"
              min={0}
              max={99}
              value={prize.attempts}
              onchange={(count) => savePrize({ attempts: Number(count) })}
            />
            <Field
              label="Winning places"
              type="number"
              min={1}
              max={10}
              value={prize.places}
              onchange={(count) => savePrize({ places: Number(count) })}
            />
          </div>
        {/if}
      </section>
    {/if}
    <section class="panel card">
      <h2>Details to ask players for</h2>
      <p class="soft">
        Players may leave both empty. They never appear on a board, or in a link or QR code. To
        collect them, export a backup from each tablet with “Organiser’s export” on, and import it
        here.
      </p>
      <Toggle
        label="Contact details"
        checked={!!contact}
        onchange={(on) => save({ contact: on ? DEFAULT_CONTACT : null })}
      />
      {#if contact}
        <Field
          label="The field’s label"
          required
          maxlength={LIMITS.name}
          value={contact.label}
          onchange={(label) => save({ contact: { ...contact, label } })}
        />
        <Field
          label="Consent text"
          type="textarea"
          required
          maxlength={LIMITS.consent}
          value={contact.consent}
          onchange={(consent) => save({ contact: { ...contact, consent } })}
        />
      {/if}
      <Toggle
        label="Age group"
        checked={!!venue.settings?.asksAgeGroup}
        onchange={(asksAgeGroup) => save({ asksAgeGroup })}
      />
    </section>
  </div>
  {#if rules && record.state && admin.runs.all}<PrizeBoard
      prize={rules}
      log={record.state}
      runs={admin.runs.all}
    />{/if}
</div>
