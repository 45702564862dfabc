import type { Run, RunRecord } from '$lib/thrifty/boards/run';
import type { Checkpoint, FinishedGame } from '$lib/thrifty/stage/protocol';
import type { Ending, NameDraft, Plan, SessionState, Unfinished } from './state';

/** All that a session needs from the device, so that it can be tested without one. */
export interface SessionDevice {
  now(): number;
  newRun(plan: Plan): Run;
  needsNameFirst(run: Run): boolean;
  /** Resolves after one attempt. The device goes on trying if that fails. */
  saveRun(record: RunRecord): Promise<void>;
  keep(unfinished: Unfinished): void;
  forget(runId: string): void;
  /** The name to use for one that was typed and never confirmed. Empty for a Guest. */
  safeName(typed: string, run: Run): Promise<string>;
  noteStart(plan: Plan, run: Run): void;
  /** Adds the game to the player's progress, and resolves to whether it is a new best. */
  noteEnding(ending: Ending): Promise<boolean>;
  /** `isBusy` while a run is being played or can still get its name. */
  changed(state: SessionState, isBusy: boolean): void;
}

const IDLE: SessionState = { is: 'idle' };
const NO_DRAFT: NameDraft = { name: '' };

/**
 * A game's life, from Play to saved, named and counted. Screens show `state` and report what the
 * player does. A report that does not fit the state, such as a second tap, is ignored.
 *
 *     idle → (entering) → playing → ended → idle
 */
export class Session {
  state: SessionState = IDLE;
  private draft = NO_DRAFT;
  /** The ids of runs whose names are on their way to storage. */
  private readonly naming = new Set<string>();

  constructor(private readonly device: SessionDevice) {}

  /** Whether this window is playing or naming the run. */
  holds(runId: string): boolean {
    const { state } = this;
    const run = state.is === 'playing' ? state.run : state.is === 'ended' && state.record.run;
    return this.naming.has(runId) || (!!run && run.id === runId);
  }

  play(plan: Plan): void {
    if (this.state.is === 'playing') return;
    this.leave();
    const run = this.device.newRun(plan);
    if (this.device.needsNameFirst(run)) this.set({ is: 'entering', plan, run });
    else this.start(plan, run);
  }

  /** Starts the game that waited for a name. A named attempt is used up at once. */
  enter(name: string, bars: Pick<Run, 'barred' | 'barredFrom'> = {}): void {
    if (this.state.is !== 'entering') return;
    const { plan } = this.state;
    // A prize may have ended while the name was being typed.
    const fresh = this.device.newRun(plan);
    const run = { ...fresh, ...bars, name };
    if (bars.barredFrom) run.barredFrom = { ...bars.barredFrom, ...fresh.barredFrom };
    if (name && !run.barred)
      void this.device.saveRun({ run: { ...run, isUnfinished: true }, replay: '' });
    this.start(plan, run);
  }

  /** Takes up what an earlier visit left: a game goes on, and one that ended is saved. */
  recover(unfinished: Unfinished, staysPaused = false): void {
    if (unfinished.is === 'naming') return void this.settle(unfinished.record, unfinished.draft);
    if (this.state.is !== 'idle') return;
    const { plan, run, checkpoint } = unfinished;
    this.set({ is: 'playing', plan, run, from: { ...checkpoint, staysPaused } });
  }

  reach(checkpoint: Checkpoint): void {
    if (this.state.is !== 'playing') return;
    const { plan, run } = this.state;
    this.device.keep({ is: 'playing', plan, run, checkpoint });
  }

  /** The last round has ended. The run is stored at once, ahead of its card. */
  finish({ replay, facts, results, pauses }: FinishedGame): void {
    if (this.state.is !== 'playing') return;
    const { plan } = this.state;
    const run = { ...this.state.run, ...facts, pauses, endedAt: this.device.now() };
    const record = { run, replay };
    const ending: Ending = { is: 'ended', plan, record, results, isShown: false, isNewBest: false };
    void this.device.saveRun(record);
    // The run replaces its checkpoint, so that a crash before it is saved leaves one or the other.
    this.device.keep({ is: 'naming', record, draft: NO_DRAFT });
    this.set(ending);
    void this.device.noteEnding(ending).then((isNewBest) => {
      if (isNewBest && this.state.is === 'ended' && this.state.record === record)
        this.set({ ...this.state, isNewBest });
    });
  }

  /** Leaves the stage. A game in progress is given up, but one that has ended is never thrown away. */
  leaveStage(): void {
    if (this.state.is === 'ended') this.set({ ...this.state, isShown: true });
    else this.leave();
  }

  type(draft: NameDraft): void {
    if (this.state.is !== 'ended') return;
    const { record } = this.state;
    this.draft = draft;
    this.device.keep({ is: 'naming', record, draft });
  }

  /** The player has confirmed the name. */
  async save({ name, details }: NameDraft): Promise<void> {
    if (this.state.is !== 'ended') return;
    const { record } = this.state;
    this.draft = NO_DRAFT;
    await this.store(record, Promise.resolve(name), details);
    if (this.state.is === 'ended' && this.state.record === record) this.set(IDLE);
  }

  /** Ends the turn, by whichever way: what was typed is saved, and a game in progress is given up. */
  leave(): void {
    const { state, draft } = this;
    this.draft = NO_DRAFT;
    if (state.is === 'playing') this.device.forget(state.run.id);
    if (state.is === 'ended') void this.settle(state.record, draft);
    if (state !== IDLE) this.set(IDLE);
  }

  /** The screen has gone, or another window has taken the game. A game in progress stays stored. */
  suspend(): void {
    if (this.state.is === 'playing') this.set(IDLE);
    else this.leave();
  }

  private start(plan: Plan, run: Run): void {
    this.device.noteStart(plan, run);
    this.set({ is: 'playing', plan, run });
  }

  private settle(record: RunRecord, { name, details }: NameDraft): Promise<void> {
    const { run } = record;
    return this.store(
      record,
      run.name || !name ? Promise.resolve(run.name) : this.device.safeName(name, run),
      details
    );
  }

  private async store(
    record: RunRecord,
    named: Promise<string>,
    details: NameDraft['details']
  ): Promise<void> {
    const { run, replay } = record;
    this.naming.add(run.id);
    this.set(this.state);
    try {
      const name = await named;
      await this.device.saveRun({ run: { ...run, name }, replay, details });
      this.device.forget(run.id);
    } finally {
      this.naming.delete(run.id);
      this.set(this.state);
    }
  }

  private set(state: SessionState): void {
    this.state = state;
    this.device.changed(
      state,
      state.is === 'playing' || state.is === 'ended' || this.naming.size > 0
    );
  }
}
