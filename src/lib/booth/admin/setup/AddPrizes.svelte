<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { prizesOfSeries, SERIES_NAME_LIMIT, type Series } from '$lib/booth/prizes/series';
  import { localTime } from '$lib/core/calendar';
  import { fail } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { plural } from '$lib/core/format';
  import { newId } from '$lib/device/identity';
  import { prizeChanges } from '$lib/event/events';
  import { prizesIn } from '$lib/event/prizes';
  import { LIMITS, type MainGame, type Prize } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import { mainGames } from './offers';
  import { defaultPrize } from './purposes';

  let { onclose }: { onclose: () => void } = $props();

  type Kind = Series['every'] | 'once';
  const kinds: Record<Kind, string> = $derived({
    day: 'One a day',
    hour: 'One an hour',
    once: 'Just one'
  });
  const usualNames: Record<Kind, string> = $derived({
    day: 'Daily prize',
    hour: 'Hourly prize',
    once: 'Extra prize'
  });
  /** Each run lists the prizes that were over when it began, so their ids are short. */
  const ID_LENGTH = 8;

  const admin = useAdmin();
  const today = localTime(Date.now(), venue.calendar.timeZone).slice(0, 10);
  let kind = $state<Kind>('day');
  let isAdded = false;
  const when = $state({ firstDay: today, lastDay: today, opens: '09:00', closes: '18:00' });
  const model = $state({ ...defaultPrize(), name: '', places: 1, game: venue.policy.frontGame });

  const { prizes, problem } = $derived.by((): { prizes: Prize[]; problem?: string } => {
    const named = { ...model, name: model.name.trim() || usualNames[kind] };
    try {
      const made =
        kind === 'once'
          ? [named]
          : prizesOfSeries(named, { ...when, every: kind }, venue.calendar.timeZone);
      if (made.length + prizesIn(venue.settings).length > LIMITS.prizes)
        fail('prize.tooMany', { limit: LIMITS.prizes });
      return { prizes: made };
    } catch (error) {
      return { prizes: [], problem: explain(error) };
    }
  });

  function add(): void {
    if (isAdded) return;
    isAdded = true;
    const byId = Object.fromEntries(prizes.map((prize) => [newId().slice(0, ID_LENGTH), prize]));
    void admin.saveSettings(prizeChanges(byId));
    onclose();
  }
</script>

<Dialog title="Add prizes" {onclose}>
  <Choice legend="How many?" options={kinds} value={kind} onchange={(chosen) => (kind = chosen)} />
  <Field
    label="Name"
    placeholder={usualNames[kind]}
    maxlength={SERIES_NAME_LIMIT}
    value={model.name}
    live
    onchange={(name) => (model.name = name)}
  />
  <div class="pairs">
    {#if kind !== 'once'}
      <Field
        label="First day"
        type="date"
        value={when.firstDay}
        onchange={(day) => (when.firstDay = day)}
      />
      <Field
        label="Last day"
        type="date"
        value={when.lastDay}
        onchange={(day) => (when.lastDay = day)}
      />
      <Field
        label="Opens at"
        type="time"
        value={when.opens}
        onchange={(time) => (when.opens = time)}
      />
      <Field
        label="Closes at"
        type="time"
        value={when.closes}
        onchange={(time) => (when.closes = time)}
      />
    {/if}
    <Field
      label="Places in each"
      type="number"
      min={1}
      max={10}
      value={model.places}
      onchange={(count) => (model.places = Number(count))}
    />
    <Field
      label="Attempts (0 for any)"
      type="number"
      max={99}
      value={model.attempts}
      onchange={(count) => (model.attempts = Number(count))}
    />
  </div>
  <Field
    label="Game"
    options={Object.entries(mainGames())}
    value={model.game}
    onchange={(game) => (model.game = game as MainGame)}
  />
  <Toggle
    label="Hold a draw in each"
    checked={!!model.draw}
    onchange={(draw) => (model.draw = draw)}
  />
  {#if problem}<p class="warning" role="alert">{problem}</p>{/if}
  <div class="row">
    <button class="button primary" disabled={!!problem} onclick={add}>
      {problem ? 'Add' : plural(prizes.length, ['Add # prize', 'Add # prizes'])}
    </button>
    <button class="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>

<style>
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(9rem, 40%), 1fr));
    gap: 0.75rem;
    align-items: end;
  }
</style>
