<!-- Both ends are saved together, and only when they make sense, so either can be changed first. -->
<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { timeText, zoneName } from '$lib/booth/admin/zones';
  import { checkHours, minutesGained, toWall, type Hours } from '$lib/booth/prizes/hours';
  import { explain } from '$lib/core/errors/explain';
  import { venue } from '$lib/event/venue.svelte';

  let { saved, onchange }: { saved: Hours; onchange: (hours: Hours) => unknown } = $props();

  const { timeZone } = $derived(venue.calendar);
  let refused = $state.raw<Hours | null>(null);
  const shown = $derived(refused ?? { from: saved.from, until: saved.until });
  // Saved hours can be wrong too, after a change of time zone or in an event from version 1.
  const problem = $derived(problemWith(shown));
  const gained = $derived(problem ? 0 : minutesGained(shown, timeZone));

  const deadline = $derived(
    toWall(saved.until) ? timeText(toWall(saved.until), 'UTC') : saved.until
  );

  function problemWith(hours: Hours): string {
    try {
      checkHours(hours, timeZone);
      return '';
    } catch (error) {
      return explain(error);
    }
  }

  function change(end: Partial<Hours>): void {
    const hours = { ...shown, ...end };
    refused = problemWith(hours) ? hours : null;
    if (!refused) onchange(hours);
  }
</script>

<div class="columns fields">
  <Field
    label="From"
    type="datetime-local"
    value={shown.from}
    onchange={(from) => change({ from })}
  />
  <Field
    label="Until"
    type="datetime-local"
    value={shown.until}
    onchange={(until) => change({ until })}
  />
</div>
<small class="soft">
  A run counts if it starts between these times, in {zoneName(timeZone)}. Leave a time empty for no
  limit.
</small>
{#if problem}<p class="warning" role="alert">
    {refused ? ['Not saved.', problem].join(' ') : problem}
  </p>{/if}
{#if saved.until}
  <p>The deadline is {deadline}.</p>
{:else}
  <p>The prize has no deadline. Runs count until you close it.</p>
{/if}
{#if gained > 0}
  <p>The clocks go back during these hours, so they last {gained} minutes longer than they read.</p>
{:else if gained < 0}
  <p>
    The clocks go forward during these hours, so they last {-gained} minutes less than they read.
  </p>
{/if}
