import { newId } from '$lib/device/identity';
import { StoredState } from '$lib/device/stored-state.svelte';
import {
  bracketOf,
  playerOfTurn,
  readyMatches,
  type Match,
  type Step
} from '$lib/thrifty/boards/bracket';
import { withStep, type RecordedTournament } from '$lib/thrifty/record/derive-tournament';
import { playerFor, write, type DeviceLog } from '$lib/thrifty/record/device-log';
import { draft, type DataOf } from '$lib/thrifty/record/kinds';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { inRecord } from '$lib/thrifty/runs/record';
import { whenUpgraded } from '$lib/thrifty/runs/upgrade';

/** Marks a broadcast as a turn of the tournament, and not a visitor's game in another window. */
export const TURN_ID_PREFIX = 'turn-';

/** How this device shows a tournament. The tournament itself is in the event's record. */
interface View {
  /** The tournament that the rest applies to. */
  id: string;
  /** The match that was last called or played. */
  focus: number | null;
  isOnDisplay: boolean;
  /** How often the turn that is due has been begun, so that the organiser sees an abandoned one. */
  starts: number;
}

const NO_VIEW: View = { id: '', focus: null, isOnDisplay: false, starts: 0 };

const storedView = new StoredState('tournament-view.1', NO_VIEW);

async function begin(log: DeviceLog, about: string, players: string[]): Promise<void> {
  const drafts = [draft('tournament', { size: players.length }, { about })];
  for (const [seat, name] of players.entries())
    drafts.push(draft('seat', { seat, name }, { about, player: await playerFor(log, name) }));
  await write(log, drafts);
}

/** The current event's tournament. The admin writes it, and a display in another window follows. */
class TournamentState {
  /** The match whose turn is on this window's screen. */
  playing = $state.raw<Match | null>(null);

  readonly current: (RecordedTournament & View) | undefined = $derived.by(() => {
    const stored = record.state?.facts.tournament;
    if (!stored) return undefined;
    const log = record.waitingDrafts
      .filter(({ kind, about }) => kind === 'step' && about === stored.id)
      .reduce((steps, { data }) => withStep(steps, data as DataOf<'step'>), stored.log);
    const view = storedView.current.id === stored.id ? storedView.current : NO_VIEW;
    return { ...view, ...stored, log };
  });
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
  readonly decidesOpenPrize: boolean = $derived(
    !!this.current?.final && !record.state?.facts.results[this.current.final.prize]
  );

  nameOf(player: number | null | undefined): string {
    const name = this.current?.players[player ?? -1];
    return name === '' ? 'Erased player' : (name ?? '');
  }

  async begin(players: string[]): Promise<void> {
    const id = newId();
    await inRecord(async (log) => {
      // A second tap, or another window, may have begun one already.
      if (log.state.facts.tournament) return;
      await begin(log, id, players);
      storedView.update({ ...NO_VIEW, id, isOnDisplay: true });
    });
    await record.refresh();
  }

  change(changes: Partial<View>): void {
    if (!this.current) return;
    const { id, focus, isOnDisplay, starts } = this.current;
    storedView.update({ id, focus, isOnDisplay, starts, ...changes });
  }

  record(step: Step): void {
    if (!this.current) return;
    const { id, log, records } = this.current;
    const player = step.type === 'turn' ? records[playerOfTurn(this.current, step.match)] : '';
    void record.edit([
      draft('step', { at: log.length, step }, { about: id, player: player || undefined })
    ]);
    this.change({ starts: 0, ...('match' in step && { focus: step.match }) });
  }

  undo(): void {
    const last = this.current?.log.at(-1);
    if (!this.current || !last) return;
    const { id, log } = this.current;
    void record.edit([draft('step', { at: log.length - 1, step: null }, { about: id })]);
    this.change({ starts: 0, focus: 'match' in last ? last.match : null });
  }

  /** Erases its names and turns on every device. No backup brings it back. */
  async end(): Promise<void> {
    const about = this.current?.id;
    if (about) await inRecord((log) => write(log, [draft('end', {}, { about })]));
    await record.refresh();
  }
}

export const tournament = new TournamentState();

// The upgrade from version 1 may have written the view after it was read here.
whenUpgraded().then(() => storedView.reload(), console.warn);
