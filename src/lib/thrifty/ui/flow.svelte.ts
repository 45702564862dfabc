import { newId, newSeed } from '$lib/device/identity';
import { persistence } from '$lib/device/persistence.svelte';
import { preferences } from '$lib/device/preferences';
import { venue } from '$lib/event/venue.svelte';
import { type PrivateDetails, type Run, type RunRecord } from '$lib/thrifty/boards/run';
import { setupAt } from '$lib/thrifty/event-rules';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import type { RoundResult } from '$lib/thrifty/rules/score';
import { runSaver } from '$lib/thrifty/runs/run-saver';
import { finishedRun, newRun } from '$lib/thrifty/runs/new-run';
import type { StageSource } from '$lib/thrifty/stage/protocol';
import { testHook } from '$lib/device/test-hook';
import { controlsHint } from './controls-hint';
import { partLoader } from './part-loader.svelte';
import { freshPlan, type Plan } from './plan.svelte';
import { needsNameFirst } from './prize-outlook';
import { StageClient } from './play/stage-client.svelte';

type View = 'title' | 'entry' | 'game' | 'over' | 'board' | 'attract';

const BOOTH_DEMO_ROUNDS = 2;

export interface Ending {
  record: RunRecord;
  results: RoundResult[];
  plan: Plan;
}

/** One visitor's way through the screens, from the title round to the title. */
export class Flow {
  readonly stage = new StageClient();
  view = $state<View>('title');
  plan = $state.raw<Plan | null>(null);
  ending = $state.raw<Ending | null>(null);

  /** The name in the box on game over, which leaving the screen accepts. */
  draftName = '';

  get screen(): Exclude<View, 'game'> | 'play' | 'round' {
    if (this.view !== 'game') return this.view;
    return ['card', 'pick'].includes(this.stage.status?.phase ?? '') ? 'round' : 'play';
  }

  play(plan = freshPlan()): void {
    const run = this.runFor(plan);
    if (!needsNameFirst(run)) return this.start(plan, run);
    this.leaveScreen();
    this.stage.stop();
    this.plan = plan;
    this.view = 'entry';
  }

  /** Starts the game that waited for a name. Only an attempt can win, and it is used up at once. */
  enter(name: string, isAttempt: boolean): void {
    if (this.view !== 'entry' || !this.plan) return;
    const run = { ...this.runFor(this.plan), name };
    // The prize may have ended while the name was being typed.
    if (isAttempt && needsNameFirst(run))
      void runSaver.save({ run: { ...run, isUnfinished: true }, replay: '' });
    else run.barred ??= 'noAttempt';
    this.start(this.plan, run);
  }

  private runFor({ origin, setup }: Plan): Run {
    return newRun(testHook.isOn || testHook.debug ? 'test' : origin, rulesetOf(setup).id);
  }

  private start(plan: Plan, run: Run): void {
    this.leaveScreen();
    this.view = 'game';
    this.plan = plan;
    this.ending = null;
    const source: StageSource = {
      by: 'person',
      setup: plan.setup,
      ghost: plan.rival,
      controlsHint: controlsHint(rulesetOf(plan.setup)),
      wantsDropCues: preferences.current.dropCues,
      liveId: venue.event ? newId() : undefined
    };
    this.stage.start(source, testHook.speed, {
      finished: (game) => this.saveRun(finishedRun(run, game), game.results, plan),
      done: () => this.leaveFor('over')
    });
  }

  /** A finished game is never thrown away, even from the pause on its last card. */
  quit(): void {
    this.leaveFor(this.ending ? 'over' : 'title');
  }

  demo(): void {
    // An idle second window must not end the turn of someone who is playing in the first.
    if (document.hasFocus()) venue.endTurn();
    this.view = 'attract';
    this.plan = null;
    // At a booth the demo is short, and takes turns with the top scores and the QR code.
    const roundLimit = venue.policy.runsUnattended ? BOOTH_DEMO_ROUNDS : 0;
    const setup = setupAt(venue.settings, newSeed(), { roundLimit });
    this.stage.start({ by: 'bot', bot: 'expert', setup }, testHook.speed, {
      done: () => (venue.policy.runsUnattended ? this.stage.stop() : this.leaveFor('title'))
    });
  }

  leaveFor(view: Exclude<View, 'game' | 'attract'>): void {
    this.leaveScreen();
    this.stage.stop();
    this.view = view;
    if (view === 'title') venue.endTurn();
  }

  async saveNameAndLeave(name: string, details?: PrivateDetails): Promise<void> {
    await this.storeName(name, details);
    if (this.view === 'over') this.leaveFor('board');
  }

  /** Resolves after one attempt; `runSaver` goes on trying if that fails. */
  private async storeName(name: string, details?: PrivateDetails): Promise<void> {
    const { ending } = this;
    this.draftName = '';
    if (!ending) return;
    const { run, replay } = ending.record;
    if (venue.policy.remembersPlayer) preferences.update({ name });
    if (name) await runSaver.save({ replay, details, run: { ...run, name } });
  }

  private leaveScreen(): void {
    if (this.view === 'over' && this.draftName) void this.storeName(this.draftName);
    partLoader.retry();
  }

  private saveRun(record: RunRecord, results: RoundResult[], plan: Plan): void {
    void runSaver.save(record);
    this.ending = { record, results, plan };
    if (plan.origin === 'fresh') preferences.update({ lastRunId: record.run.id });
    void persistence.request();
  }
}
