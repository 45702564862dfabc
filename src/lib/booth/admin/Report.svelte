<script lang="ts">
  import BarChart from '$lib/booth/admin/BarChart.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { zoneName } from '$lib/booth/admin/zones';
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { AGE_GROUPS } from '$lib/event/events';
  import type { MainGame } from '$lib/event/schema';
  import { prizesIn } from '$lib/event/prizes';
  import { standingsOf } from '$lib/thrifty/record/standing';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { MOST_VISITS, reportOn, SCORE_BAND } from '$lib/thrifty/boards/report';
  import type { PrivateDetails } from '$lib/thrifty/boards/run';
  import { isListed } from '$lib/thrifty/boards/standings';
  import { readDetails } from '$lib/thrifty/runs/store';
  import Choice from '$lib/ui/Choice.svelte';
  import { MAIN_GAMES } from './setup/offers';

  const admin = useAdmin();
  let details = $state.raw<Map<string, PrivateDetails> | null>(null);
  const runs = $derived(admin.runs.all);
  /** Two games' scores cannot be compared, so the report shows one at a time. */
  let game = $state<MainGame>(prizesIn(venue.settings)[0]?.game ?? venue.policy.frontGame);
  const report = $derived(
    runs &&
      details &&
      reportOn(runs, (id) => details?.get(id)?.ageGroup, venue.calendar.timeZone, game)
  );
  const winners = $derived.by(() => {
    const standings = record.state && runs ? standingsOf(record.state.facts, runs) : [];
    return standings.flatMap(({ prize, winners }) =>
      winners.flatMap(({ run, place }): [string, number][] => {
        if (!run || !isListed(run)) return [];
        const title = `${place ? `#${place}` : 'Draw:'} ${shownName(run.name)}`;
        return [[standings.length > 1 ? `${prize.name}: ${title}` : title, run.score]];
      })
    );
  });

  void admin.attempt(async () => (details = await readDetails()));

  function timesPlayed(count: number): string {
    if (count === 1) return 'Once';
    return count === MOST_VISITS ? `${count} or more times` : `${count} times`;
  }
</script>

<div class="stack printed">
  <div class="row">
    <h2 class="grow">Report: <bdi>{venue.settings?.name}</bdi></h2>
    <div class="screen-only">
      <Choice
        legend="Scores and rounds of"
        hideLegend
        options={MAIN_GAMES}
        value={game}
        onchange={(chosen) => (game = chosen)}
      />
    </div>
    <button class="button primary screen-only" onclick={() => print()}>Print</button>
  </div>
  {#if report}
    {const figures = $derived({
      Plays: report.plays,
      'Named players': report.named,
      'Guest plays': report.guests,
      'Returning players': report.returning,
      [`Median ${MAIN_GAMES[game]} score`]: report.medianScore,
      [`Best ${MAIN_GAMES[game]} score`]: report.bestScore
    })}
    <dl class="columns">
      {#each Object.entries(figures) as [name, figure] (name)}
        <div class="panel">
          <dt class="label">{name}</dt>
          <dd class="display">{formatNumber(figure)}</dd>
        </div>
      {/each}
    </dl>
    <div class="charts">
      <BarChart
        title="Plays by hour"
        rows={report.byHour.map(([hour, plays]) => [`${hour.replace('T', ' ')}:00`, plays])}
      />
      <BarChart
        title="Scores"
        rows={report.byScore.map((plays, band) => [
          `From ${formatNumber(band * SCORE_BAND)}`,
          plays
        ])}
      />
      <BarChart
        title="Outcome by round"
        parts={['Cleared', 'Bust', 'Timeout']}
        rows={report.byRound.map(({ cleared, bust, timeout }, at) => [
          `Round ${at + 1}`,
          cleared,
          bust,
          timeout
        ])}
      />
      <BarChart
        title="How often each name played"
        rows={report.byVisits.map((names, at) => [timesPlayed(at + 1), names])}
      />
      {#if venue.settings?.asksAgeGroup || report.byAge.size > 0}
        <BarChart
          title="Age groups"
          rows={AGE_GROUPS.map((group) => [group, report.byAge.get(group) ?? 0])}
        />
      {/if}
      {#if winners.length > 0}<BarChart title="Winners" rows={winners} />{/if}
    </div>
    <p class="soft">
      This counts the runs on this device, except hidden, staff and test runs. Times are in {zoneName(
        venue.calendar.timeZone
      )}. Players are told apart by name alone. Scores and rounds count only {MAIN_GAMES[game]}.
    </p>
  {:else}
    <p class="soft" role="status">Working out the report…</p>
  {/if}
</div>

<style>
  dl.columns {
    --column: 6.8rem;
    align-items: stretch;
  }
  dl div {
    padding: 0.7rem;
  }
  dd {
    font-size: 1.8rem;
  }
  .charts {
    columns: 21rem;
    column-gap: 0.8rem;
  }
  .charts :global(section) {
    margin-bottom: 0.8rem;
    break-inside: avoid;
  }
</style>
