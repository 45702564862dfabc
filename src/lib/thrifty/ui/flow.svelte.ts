import { newSeed } from '$lib/device/identity';
import { lastInput } from '$lib/device/last-input.svelte';
import { persistence } from '$lib/device/persistence.svelte';
import { preferences } from '$lib/device/preferences';
import { venue } from '$lib/event/venue.svelte';
import type { RunRecord } from '$lib/thrifty/boards/run';
import type { RoundResult } from '$lib/thrifty/rules/score';
import { newSetup } from '$lib/thrifty/rules/setup';
import { keeper } from '$lib/thrifty/runs/keeper.svelte';
import { newRun } from '$lib/thrifty/runs/new-run';
import type { Finished } from '$lib/thrifty/stage/protocol';
import { testHook } from '$lib/thrifty/test-hook';
import { Show } from './play/show.svelte';

type View = 'title' | 'game' | 'over' | 'board' | 'attract';

export interface Ending {
  record: RunRecord;
  results: RoundResult[];
}

function controlsHint(): string {
  if (lastInput.kind === 'keyboard') return 'Move with the arrow keys, or A and D';
  if (lastInput.kind === 'gamepad') return 'Move with the stick or the pad';
  const how = preferences.current.touch === 'drag' ? 'Drag anywhere' : 'Hold a side';
  return lastInput.kind === 'mouse' ? `${how}, or use the arrow keys` : `${how} to move`;
}

/** One visitor's way through the screens, from the title round to the title. */
export class Flow {
  readonly show = new Show();
  view = $state<View>('title');
  ending = $state.raw<Ending | null>(null);

  get screen(): Exclude<View, 'game'> | 'play' | 'round' {
    if (this.view !== 'game') return this.view;
    return this.show.status?.phase === 'card' ? 'round' : 'play';
  }

  play(): void {
    this.view = 'game';
    this.ending = null;
    const setup = newSetup(testHook.seed ?? newSeed());
    this.show.start({ by: 'person', setup, controlsHint: controlsHint() }, testHook.speed, {
      finished: (game) => this.keep(game),
      done: () => this.leaveFor('over')
    });
  }

  /** A finished game is never thrown away, even from the pause on its last card. */
  quit(): void {
    this.leaveFor(this.ending ? 'over' : 'title');
  }

  demo(): void {
    this.view = 'attract';
    this.show.start({ by: 'bot', bot: 'expert', setup: newSetup(newSeed()) }, testHook.speed, {
      done: () => this.leaveFor('title')
    });
  }

  leaveFor(view: Exclude<View, 'game' | 'attract'>): void {
    this.show.stop();
    this.view = view;
    if (view === 'title' && venue.isBooth) preferences.update({ lastRunId: '' });
  }

  /** Resolves after one attempt to store the name; the keeper goes on trying if that fails. */
  async name(name: string): Promise<void> {
    if (!this.ending) return;
    const { run, replay } = this.ending.record;
    if (!venue.isBooth) preferences.update({ name });
    if (name !== run.name)
      await keeper.keep({ replay, run: { ...run, name, revision: run.revision + 1 } });
    if (this.view === 'over') this.leaveFor('board');
  }

  private keep(game: Finished): void {
    const record = newRun(game, testHook.isOn || testHook.debug ? 'test' : 'fresh');
    void keeper.keep(record);
    this.ending = { record, results: game.results };
    preferences.update({ lastRunId: record.run.id });
    void persistence.request();
  }
}
