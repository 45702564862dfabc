import { StoredState } from '$lib/device/stored-state.svelte';
import { venue } from '$lib/event/venue.svelte';
import { bracketOf, readyMatches, type Entry, type Match, type Tournament } from './bracket';

/** Marks a broadcast as a turn of the tournament, and not a visitor's game in another window. */
export const TURN_ID_PREFIX = 'turn-';

interface TournamentOnDevice extends Tournament {
  /** The match that was last called or played. */
  focus: number | null;
  isOnDisplay: boolean;
  /** How often the turn that is due has been begun, so that the organiser sees an abandoned one. */
  starts?: number;
}

/** The current event's tournament. The admin writes it, and a display in another window follows. */
class TournamentState {
  /** The last change is in this window only, because storage is full or refused. */
  isUnsaved = $state(false);
  /** The match whose turn is on this window's screen. */
  playing = $state.raw<Match | null>(null);
  private readonly stored = new StoredState<{
    byEvent: Record<string, TournamentOnDevice | undefined>;
  }>('tournament.1', { byEvent: {} });

  readonly current: TournamentOnDevice | undefined = $derived(
    this.stored.current.byEvent[venue.eventId]
  );
  readonly matches: Match[] = $derived(this.current ? bracketOf(this.current) : []);
  readonly ready: Match[] = $derived(readyMatches(this.matches));
  readonly upNext: Match | undefined = $derived(
    this.ready.find(({ id }) => id === this.current?.focus) ?? this.ready[0]
  );
  /** A match stays in view after it ends, until the next is called. */
  readonly inView: Match | undefined = $derived(
    this.matches[this.current?.focus ?? 0] ?? this.upNext ?? this.matches[1]
  );
  readonly champion: number | undefined = $derived(this.matches[1]?.winner);

  nameOf(player: number | null | undefined): string {
    return this.current?.players[player ?? -1] ?? '';
  }

  begin(players: string[]): void {
    this.write(venue.eventId, { players, log: [], focus: null, isOnDisplay: true });
  }

  /** Takes on a backup's tournament, if this device has none, or has an earlier state of the same one. */
  adopt(eventId: string, incoming: Tournament): void {
    const known = this.stored.current.byEvent[eventId];
    if (known && known.log.length >= incoming.log.length) return;
    const isContinuation =
      !known ||
      JSON.stringify([known.players, known.log]) ===
        JSON.stringify([incoming.players, incoming.log.slice(0, known.log.length)]);
    if (isContinuation) this.write(eventId, { ...incoming, focus: null, isOnDisplay: false });
  }

  change(changes: Partial<TournamentOnDevice>): void {
    if (this.current) this.write(venue.eventId, { ...this.current, ...changes });
  }

  record(entry: Entry): void {
    this.change({
      starts: 0,
      log: [...(this.current?.log ?? []), entry],
      ...('match' in entry && { focus: entry.match })
    });
  }

  undo(): void {
    const log = this.current?.log ?? [];
    const last = log[log.length - 1];
    this.change({
      starts: 0,
      log: log.slice(0, -1),
      focus: last && 'match' in last ? last.match : null
    });
  }

  erase(eventId: string): void {
    if (this.stored.current.byEvent[eventId]) this.write(eventId, undefined);
  }

  private write(eventId: string, changed: TournamentOnDevice | undefined): void {
    this.isUnsaved = !this.stored.update({
      byEvent: { ...this.stored.current.byEvent, [eventId]: changed }
    });
  }
}

export const tournament = new TournamentState();
