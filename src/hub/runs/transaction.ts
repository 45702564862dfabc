import { canonical } from '$lib/core/canonical';
import type { EventSettings } from '$lib/event/schema';
import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import { hashOf } from '$hub/access';
import type { BoardEntry, Db, RunRow } from '$hub/db/tables';
import { readEvent, UTC } from '$hub/events';
import { boardEntriesOf, addEntries, playerOf, removeEntries } from './board-entries';

/** A run as the hub stores it. `RunRow` explains the fields. */
export interface HubRun extends RunRecord {
  ref: string;
  isTrusted: boolean;
  sender: string;
}

const REF_LENGTH = 32;
export const refOf = (replay: string): string => hashOf(replay).slice(0, REF_LENGTH);

export const hubRunFrom = ({ run, replay, ref, trusted, sender }: RunRow): HubRun => ({
  run: JSON.parse(run),
  replay,
  ref,
  isTrusted: trusted === 1,
  sender
});

/** Reads and writes runs inside one database transaction. Hubs that share a database take turns. */
export class RunTransaction {
  readonly settings = new Map<string, EventSettings | undefined>();
  hasChanged = false;

  constructor(
    readonly db: Db,
    /** The number of the latest change. */
    public seq: number,
    /** For each event, the log that this process writes its own entries to, and its length. */
    readonly ownLogs: Map<string, { writer: string; count: number }>
  ) {}

  async settingsOf(eventId: string): Promise<EventSettings | undefined> {
    if (!this.settings.has(eventId))
      this.settings.set(eventId, (await readEvent(this.db, eventId))?.settings);
    return this.settings.get(eventId);
  }

  async find(id: string, ref: string): Promise<HubRun[]> {
    const rows = await this.db
      .selectFrom('runs')
      .selectAll()
      .where((eb) => eb('id', '=', id).or('ref', '=', ref))
      .execute();
    return rows.map(hubRunFrom);
  }

  /** Stores a run in the place of `before`, and updates the boards. */
  async write({ run, replay, ref, isTrusted, sender }: HubRun, before?: Run): Promise<void> {
    const { db } = this;
    const row = {
      id: run.id,
      ref,
      event_id: run.eventId,
      player: playerOf(run),
      trusted: Number(isTrusted),
      sender,
      seq: ++this.seq,
      run: JSON.stringify(run),
      replay
    };
    this.hasChanged = true;
    if (before) await db.updateTable('runs').set(row).where('id', '=', run.id).execute();
    else await db.insertInto('runs').values(row).execute();

    const former = before ? await this.boardEntriesOf(before) : [];
    if (canonical(former) === canonical(await this.boardEntriesOf(run))) return;
    // If the old copy was a player's best, their next best run may take its place.
    if (before && (await removeEntries(db, former))) {
      const others = await db
        .selectFrom('runs')
        .select('run')
        .where('player', '=', playerOf(before))
        .execute();
      for (const other of others) await this.addToBoards(JSON.parse(other.run));
    }
    await this.addToBoards(run);
  }

  async addToBoards(run: Run): Promise<void> {
    await addEntries(this.db, await this.boardEntriesOf(run));
  }

  private async boardEntriesOf(run: Run): Promise<BoardEntry[]> {
    return boardEntriesOf(run, (await this.settingsOf(run.eventId)) ?? UTC);
  }
}
