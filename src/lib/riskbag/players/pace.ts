import type { LogEntry, Match } from '$lib/riskbag/rules/match';

// How long things take on screen. The app and the hub both pace their bots by this.

/** Pauses before a bot's move, so that people can follow it. */
const PAUSE_MS = { draw: 240, turn: 450, afterBlow: 900, market: 60 };
const SUSPENSE_MS = { least: 450, most: 1300 };
/** From this chance of a bust upwards, a draw is as tense as it gets. */
const TENSEST_CHANCE = 0.5;

export const BUST_BANNER_MS = 1150;

/** From 0 to 1, for a chance of a bust. */
export const tensionOf = (chance: number): number => Math.min(1, chance / TENSEST_CHANCE);

/** How long a person waits to see a draw that has this chance of a bust. */
export const suspenseMs = (chance: number): number =>
  SUSPENSE_MS.least + (SUSPENSE_MS.most - SUSPENSE_MS.least) * tensionOf(chance);

/** What has happened since the last piece was drawn or banked. */
function latestEntries(log: LogEntry[]): LogEntry[] {
  let from = log.length;
  while (from > 0 && !['drew', 'banked', 'market'].includes(log[from - 1].type)) from--;
  return log.slice(from);
}

export function botPauseMs({ phase, log, seats }: Match): number {
  if (phase === 'market') return PAUSE_MS.market;
  const latest = latestEntries(log);
  const bust = latest.find((entry) => entry.type === 'bust');
  // A person's bust is still being revealed.
  const suspense = bust && !seats[bust.seat].bot ? SUSPENSE_MS.most : 0;
  if (bust || latest.some(({ type }) => type === 'used')) return suspense + PAUSE_MS.afterBlow;
  return latest.some(({ type }) => type === 'turn') ? PAUSE_MS.turn : PAUSE_MS.draw;
}
