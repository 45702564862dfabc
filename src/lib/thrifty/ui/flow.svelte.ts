import { untrack } from 'svelte';
import { newId, newSeed } from '$lib/device/identity';
import { preferences } from '$lib/device/preferences';
import { testHook } from '$lib/device/test-hook';
import { venue } from '$lib/event/venue.svelte';
import { setupAt } from '$lib/thrifty/event-rules';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import type { Options } from '$lib/thrifty/rules/setup';
import type { NameDraft, Plan, Playing } from '$lib/thrifty/session/state';
import type { StageSource } from '$lib/thrifty/stage/protocol';
import { controlsHint, hintsSeen, isDragged, noteHintsSeen } from './controls-hint';
import { partLoader } from './part-loader.svelte';
import { StageClient } from './play/stage-client.svelte';
import { session, shown } from './session.svelte';

/** The screens that show while there is no game. */
type Menu = 'title' | 'board' | 'attract';
type View = Menu | 'entry' | 'game' | 'over';

const BOOTH_DEMO_ROUNDS = 2;

/** Which screen shows, and what is on the stage. It follows the session. Make it while a component starts. */
export class Flow {
  readonly stage = new StageClient();
  /** The game being played, or else the last one. */
  plan = $state.raw<Plan | null>(null);
  private menu = $state<Menu>('title');
  private demosShown = 0;

  readonly view: View = $derived.by(() => {
    const { state } = shown;
    if (state.is === 'idle') return this.menu;
    if (state.is === 'entering') return 'entry';
    return state.is === 'ended' && state.isShown ? 'over' : 'game';
  });

  /** Showdown's screens are not in the first load, and a match cannot be played without them. */
  readonly isWaitingForParts: boolean = $derived.by(() => {
    const { state } = shown;
    const isMatch = state.is === 'playing' && state.plan.setup.options.mode === 'showdown';
    return isMatch && partLoader.state !== 'loaded';
  });

  get screen(): Exclude<View, 'game'> | 'play' | 'round' {
    if (this.view !== 'game') return this.view;
    return ['card', 'pick', 'brief'].includes(this.stage.status?.phase ?? '') ? 'round' : 'play';
  }

  constructor() {
    this.stage.listen(noteHintsSeen);
    $effect(() => {
      const { state } = shown;
      const { isWaitingForParts } = this;
      untrack(() => {
        if (state.is !== 'idle') this.plan = state.plan;
        if (state.is === 'playing' && !isWaitingForParts) this.stageGame(state);
        else if (this.view !== 'game' && this.view !== 'attract') this.stage.stop();
        partLoader.retry();
      });
    });
    $effect(() => () => session.suspend());
  }

  /** A finished game is never thrown away, even from the pause on its last card. */
  quit(): void {
    if (shown.state.is === 'ended') session.leaveStage();
    else this.leaveFor('title');
  }

  demo(): void {
    // An idle second window must not end the turn of someone who is playing in the first.
    if (document.hasFocus()) venue.endTurn();
    this.menu = 'attract';
    this.plan = null;
    const setup = setupAt(venue.settings, newSeed(), this.nextDemo());
    this.stage.start({ by: 'bot', bot: 'expert', setup }, testHook.speed, {
      done: () => (venue.policy.runsUnattended ? this.stage.stop() : this.leaveFor('title'))
    });
  }

  leaveFor(menu: 'title' | 'board'): void {
    session.leave();
    this.stage.stop();
    this.menu = menu;
    if (menu === 'title') venue.endTurn();
  }

  saveNameAndLeave(draft: NameDraft): Promise<void> {
    this.menu = 'board';
    return session.save(draft);
  }

  /** The front game comes first, and then takes turns with the other, if that is offered. */
  private nextDemo(): Partial<Options> {
    const { frontGame, offers, runsUnattended } = venue.policy;
    const other = frontGame === 'classic' ? 'showdown' : 'classic';
    const mode = this.demosShown++ % 2 && offers(other) ? other : frontGame;
    // At a booth Classic's demo is short, and takes turns with the top scores and the QR code.
    return { mode, roundLimit: runsUnattended && mode === 'classic' ? BOOTH_DEMO_ROUNDS : 0 };
  }

  private stageGame({ plan, from }: Playing): void {
    this.menu = 'title';
    const source: StageSource = {
      by: 'person',
      setup: plan.setup,
      from,
      ghost: plan.rival,
      controlsHint: controlsHint(rulesetOf(plan.setup)),
      isDragged: isDragged(),
      hintsSeen: hintsSeen(),
      wantsDropCues: preferences.current.dropCues,
      liveId: venue.event ? newId() : undefined
    };
    this.stage.start(source, testHook.speed, {
      reached: (checkpoint) => session.reach(checkpoint),
      finished: (game) => session.finish(game),
      done: () => session.leaveStage()
    });
  }
}
