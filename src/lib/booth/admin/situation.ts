import { tournament } from '$lib/booth/tournament/tournament.svelte';
import { localTime } from '$lib/core/calendar';
import { prizesIn } from '$lib/event/prizes';
import { venue } from '$lib/event/venue.svelte';
import type { Run } from '$lib/thrifty/boards/run';
import { isLead } from '$lib/thrifty/record/device-log';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import type { Situation } from './places';
import { guide } from './setup/guide';

/** How far this device's event has got. */
export function situationAt(now: number, runs: Run[]): Situation {
  const prizes = prizesIn(venue.event?.settings);
  const open = prizes.filter(({ id }) => !record.state?.facts.results[id]);
  const time = localTime(now, venue.calendar.timeZone);
  const leads = !!record.state && isLead(record.state);
  const lastRunAt = runs.reduce(
    (last, run) => (run.venue === 'booth' && !run.staff ? Math.max(last, run.endedAt) : last),
    0
  );
  return {
    hasEvent: !!venue.event,
    hasMatchToPlay: !!tournament.upNext,
    isPrizeDue:
      (prizes.length > 0 && open.length === 0) ||
      (leads && open.some(({ until }) => until && until <= time)),
    isPrizeAhead: open.some(({ from, until }) => from > time || until > time),
    isBoothModeOn: venue.policy.runsUnattended,
    quietMs: lastRunAt ? now - lastRunAt : null,
    isSetUpUnfinished: guide.isUnderWay
  };
}
