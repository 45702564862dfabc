import {
  isOver,
  playTick,
  startGame,
  startNextRound,
  ticksIn,
  type Game,
  type Player
} from '$lib/thrifty/rules/game';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Setup } from '$lib/thrifty/rules/setup';
import type { RoundEvent } from '$lib/thrifty/rules/step';
import { CARD_GUARD_TICKS, CARD_TICKS, COUNTDOWN_BEAT_TICKS, OUTRO_TICKS } from './pacing';

/** `pick` waits for a person's agent. `outro` lets the last catch sink in before the card. */
export type Phase = 'pick' | 'play' | 'outro' | 'card' | 'done';

export type Cue =
  | RoundEvent
  | { type: 'roundStarted'; index: number }
  | { type: 'roundEnded'; result: RoundResult };

/** Whoever makes the moves, with what else the stage has to do for them. */
export interface MoveSource {
  player: Player;
  /** The next move has not arrived yet. */
  mustWait?(runner: GameRunner): boolean;
  /** Before the first frame. */
  prepare?(runner: GameRunner): void;
  afterFrame?(runner: GameRunner): void;
  leave?(): void;
}

/** Paces a game for people: rounds, the cards between them, pauses and countdowns. */
export class GameRunner {
  readonly game: Game;
  /** What has happened since the stage last emptied this list. */
  readonly cues: Cue[] = [];
  phase: Phase = 'play';
  paused = false;
  countdownTicks = 0;
  /** Pauses by which the player stopped a round in play. */
  pauses = 0;
  private ticksInPhase = 0;

  constructor(
    setup: Setup,
    private readonly player: Player,
    private readonly isPerson = false
  ) {
    this.game = startGame(setup);
    this.openRound();
  }

  get isRunning(): boolean {
    return !this.paused && this.phase !== 'done';
  }

  /** Whether drops are moving. */
  get isLive(): boolean {
    return this.phase === 'play' && !this.paused && this.countdownTicks === 0;
  }

  tick(): void {
    if (!this.isRunning) return;
    if (this.countdownTicks > 0) {
      this.countdownTicks--;
      return;
    }
    this.ticksInPhase++;
    if (this.phase === 'play') this.play();
    else if (this.phase === 'outro' && this.ticksInPhase >= OUTRO_TICKS) this.enter('card');
    else if (this.phase === 'card' && this.ticksInPhase >= CARD_TICKS) this.leaveCard();
  }

  pause(isExcused = false): void {
    if (!this.isRunning) return;
    if (this.phase === 'play' && !isExcused) this.pauses++;
    this.paused = true;
  }

  resume(withCountdown: boolean): void {
    if (!this.paused) return;
    this.paused = false;
    if (withCountdown && this.phase === 'play') this.countdownTicks = 3 * COUNTDOWN_BEAT_TICKS;
  }

  startPlay(): void {
    this.cues.push({ type: 'roundStarted', index: this.game.results.length });
    this.enter('play');
  }

  skipCard(): void {
    const skippable = this.phase === 'card' && this.ticksInPhase >= CARD_GUARD_TICKS;
    if (skippable && !this.paused) this.leaveCard();
  }

  /** Goes straight on to a later tick of play, with no cards or cues on the way. */
  skipTo(tick: number): void {
    while (ticksIn(this.game.inputs) < tick && this.phase !== 'done') {
      if (this.phase === 'play') this.play();
      else if (this.phase === 'pick') this.startPlay();
      else this.leaveCard();
    }
    this.cues.length = 0;
  }

  private play(): void {
    const { game } = this;
    playTick(game, this.player(game), this.cues as RoundEvent[]);
    if (!game.round.outcome) return;
    this.cues.push({ type: 'roundEnded', result: game.results[game.results.length - 1] });
    this.enter('outro');
  }

  private leaveCard(): void {
    if (isOver(this.game)) return this.enter('done');
    startNextRound(this.game);
    this.openRound();
  }

  private openRound(): void {
    if (this.isPerson && this.game.round.rules.arcade) this.enter('pick');
    else this.startPlay();
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.ticksInPhase = 0;
  }
}
