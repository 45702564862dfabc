import { dayOf, type Calendar } from '$lib/core/calendar';
import { playerKey } from '$lib/core/names';
import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { ticksIn } from '$lib/thrifty/rules/game';
import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import type { Run } from './run';

export type NotAPlay = 'unfinished' | 'test' | 'retry' | 'staff' | 'hidden';

/** Why the report leaves out a run that is not erased. Null when it counts as a play. */
export function whyNotAPlay(run: Run): NotAPlay | null {
  if (run.isUnfinished) return 'unfinished';
  if (run.origin === 'test' || run.origin === 'retry') return run.origin;
  if (run.staff) return 'staff';
  return run.hidden ? 'hidden' : null;
}

/** Every run has a replay, while its times may be missing, come from a wrong clock or span a pause. */
export const secondsIn = (replay: string): number =>
  Math.round(ticksIn(decodeReplay(replay).inputs) / TICKS_PER_SECOND);

/** One contact's consent to one thing, with the run at which it was first given. */
export interface GivenConsent {
  run: Run;
  to: 'prize' | 'marketing';
}

interface Play {
  /** Empty for a Guest. */
  player: string;
  seconds: number;
}

export interface Figures {
  plays: number;
  guestPlays: number;
  players: number;
  /** Players with more than one play. */
  returning: number;
  seconds: number;
  prizeConsents: number;
  marketingConsents: number;
}

interface Counted {
  plays: Play[];
  consents: GivenConsent[];
}

/** One day, as 2026-12-25, or one device, by its name. */
export interface Part extends Counted {
  key: string;
  figures: Figures;
}

export interface Report {
  total: Figures;
  /** Earliest first. */
  byDay: Part[];
  /** Busiest first. */
  byDevice: Part[];
}

export const minutesOf = ({ seconds }: Figures): number => Math.round(seconds / 60);
export const returnRateOf = ({ returning, players }: Figures): number => returning / players;

function figuresOf({ plays, consents }: Counted): Figures {
  const playsBy = new Map<string, number>();
  for (const { player } of plays) playsBy.set(player, (playsBy.get(player) ?? 0) + 1);
  const guestPlays = playsBy.get('') ?? 0;
  playsBy.delete('');
  return {
    plays: plays.length,
    guestPlays,
    players: playsBy.size,
    returning: [...playsBy.values()].filter((count) => count > 1).length,
    seconds: plays.reduce((sum, { seconds }) => sum + seconds, 0),
    prizeConsents: consents.filter(({ to }) => to === 'prize').length,
    marketingConsents: consents.filter(({ to }) => to === 'marketing').length
  };
}

const byKey = (a: Part, b: Part): number => (a.key < b.key ? -1 : 1);
const busiestFirst = (a: Part, b: Part): number => b.plays.length - a.plays.length || byKey(a, b);

export interface ReportSource {
  runs: Run[];
  /** By the run's id. */
  seconds: Map<string, number>;
  consents: GivenConsent[];
  calendar: Calendar;
  deviceName: (id: string) => string;
}

/** A play belongs to the day on which it ended, as it does on the boards. */
export function reportOn({ runs, seconds, consents, calendar, deviceName }: ReportSource): Report {
  const plays = runs
    .filter((run) => !run.erased && !whyNotAPlay(run))
    .map((run) => ({ run, player: playerKey(run.name), seconds: seconds.get(run.id) ?? 0 }));

  function splitBy(keyOf: (run: Run) => string): Part[] {
    const parts = new Map<string, Counted>();
    function partOf(run: Run): Counted {
      const key = keyOf(run);
      const part = parts.get(key) ?? { plays: [], consents: [] };
      parts.set(key, part);
      return part;
    }
    for (const play of plays) partOf(play.run).plays.push(play);
    for (const consent of consents) partOf(consent.run).consents.push(consent);
    return [...parts].map(([key, part]) => ({ ...part, key, figures: figuresOf(part) }));
  }

  return {
    total: figuresOf({ plays, consents }),
    byDay: splitBy((run) => dayOf(run.endedAt, calendar)).sort(byKey),
    byDevice: splitBy((run) => deviceName(run.deviceId)).sort(busiestFirst)
  };
}

interface Shortened {
  kept: Part[];
  rest: { count: number; figures: Figures } | null;
}

/** Fits parts into a number of rows, by counting the quietest together in the last. */
export function shortened(parts: Part[], rows: number): Shortened {
  if (parts.length <= rows) return { kept: parts, rest: null };
  const quiet = [...parts].sort(busiestFirst).slice(rows - 1);
  const figures = figuresOf({
    plays: quiet.flatMap(({ plays }) => plays),
    consents: quiet.flatMap(({ consents }) => consents)
  });
  return {
    kept: parts.filter((part) => !quiet.includes(part)),
    rest: { count: quiet.length, figures }
  };
}
