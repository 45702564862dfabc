import { readLocal, removeLocal, writeLocal } from '$lib/device/local';
import { StoredState } from '$lib/device/stored-state.svelte';
import { venue } from '$lib/event/venue.svelte';
import { podiumOf, type Entrant, type Match } from '$lib/riskbag/rules/match';
import type { MatchView } from '$lib/riskbag/rules/view';

const MATCH_KEY = 'riskbag.match.1';
const MATCHES_KEPT = 50;

export interface SavedMatch {
  id: string;
  match: Match;
  /** The match's own clock, which does not run while the app is closed. */
  clock: number;
}

export interface PastMatch {
  id: string;
  endedAt: number;
  rounds: number;
  /** From first place down. */
  podium: Omit<Entrant, 'id'>[][];
}

interface PlayerData {
  /** The last line-up, offered again. */
  entrants: Entrant[];
  overclock: boolean;
  showsOdds: boolean;
  /** Latest first. */
  history: PastMatch[];
}

export const playerData = new StoredState<PlayerData>('riskbag.1', {
  entrants: [],
  overclock: true,
  showsOdds: true,
  history: []
});

/** A booth keeps no visitor's name. */
export function addToHistory(id: string, match: Match | MatchView): void {
  const { history } = playerData.current;
  if (!venue.policy.remembersPlayer || history.some((past) => past.id === id)) return;
  const podium = podiumOf(match).map((group) =>
    group.map((seat) => ({ name: match.seats[seat].name, bot: match.seats[seat].bot }))
  );
  playerData.update({
    history: [{ id, endedAt: Date.now(), rounds: match.round, podium }, ...history].slice(
      0,
      MATCHES_KEPT
    )
  });
}

/** Whether it was stored. */
export function saveMatch(saved: SavedMatch): boolean {
  if (saved.match.phase === 'over') addToHistory(saved.id, saved.match);
  return writeLocal(MATCH_KEY, saved);
}

/** The match in play. It may come from a newer app, so check its version before playing it. */
export function savedMatch(): SavedMatch | null {
  const saved = readLocal(MATCH_KEY) as SavedMatch | undefined;
  return saved?.match ? saved : null;
}

export const forgetMatch = (): void => removeLocal(MATCH_KEY);
