import {
  isOver,
  playTick,
  roundNumber,
  startNextRound,
  ticksIn,
  type Game,
  type Player
} from '$lib/thrifty/rules/game';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { RoundEvent } from '$lib/thrifty/rules/step';
import type { HintName } from './hints';
import { nearMissOf, nextToLand, type NearMiss } from './near-miss';
import { CARD_GUARD_TICKS, CARD_TICKS, COUNTDOWN_BEAT_TICKS, OUTRO_TICKS } from './pacing';
import { openingSpeed } from './quick-start';
import type { MatchStatus } from './showdown/status';

/**
 * `pick` waits for a person's agent, and `brief` shows the banks before a round of Showdown.
 * `outro` lets the last catch sink in before the card.
 */
export type Phase = 'pick' | 'brief' | 'play' | 'outro' | 'card' | 'done';

export type Cue =
  | RoundEvent
  | NearMiss
  | { type: 'hinted'; hint: HintName }
  | { type: 'rivalDid'; event: RoundEvent }
  | { type: 'roundStarted'; index: number }
  | { type: 'roundEnded'; result: RoundResult };

/** What the stage has to do for whoever makes the moves. */
export interface MoveSource {
  /** The next move has not arrived yet. */
  mustWait?(runner: GameRunner): boolean;
  /** Before the first frame. */
  prepare?(runner: GameRunner): void;
  afterFrame?(runner: GameRunner): void;
  leave?(): void;
}

/** Paces a game for people: rounds, the cards between them, pauses and countdowns. */
export class GameRunner {
  /** What has happened since the stage last emptied this list. */
  readonly cues: Cue[] = [];
  phase: Phase = 'play';
  paused = false;
  countdownTicks = 0;
  /** Pauses by which the player stopped a round in play. */
  pauses = 0;
  /** In ticks, for the phases that end by themselves. */
  protected lengths: Partial<Record<Phase, number>> = { outro: OUTRO_TICKS, card: CARD_TICKS };
  /** While `speed` is above 1, the part of a tick that is due but not yet played. */
  ticksDue = 0;
  private ticksInPhase = 0;
  private isExtraTick = false;

  /** Call `openRound` to begin. */
  constructor(
    readonly game: Game,
    private readonly player: Player,
    private readonly isPerson = false
  ) {}

  /** Only a Showdown has one. */
  matchStatus?(): MatchStatus;

  get isRunning(): boolean {
    return !this.paused && this.phase !== 'done';
  }

  /** Whether drops are moving. */
  get isLive(): boolean {
    return this.phase === 'play' && !this.paused && this.countdownTicks === 0;
  }

  /** Ticks of the game for each tick of real time. It is above 1 only before the first catch. */
  get speed(): number {
    const { setup, round, results } = this.game;
    return roundNumber(setup, results.length) === 1 ? openingSpeed(round) : 1;
  }

  /** One tick of real time. `mustWait` says that the next move has not arrived yet. */
  tick(mustWait?: () => boolean | undefined): void {
    if (!this.isRunning) return;
    if (this.countdownTicks > 0) {
      this.countdownTicks--;
      return;
    }
    this.ticksInPhase++;
    if (this.phase === 'play') this.playAtSpeed(mustWait);
    else if (this.ticksInPhase >= (this.lengths[this.phase] ?? Infinity)) this.moveOn();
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
    const isCard = this.phase === 'card' || this.phase === 'brief';
    if (isCard && this.ticksInPhase >= CARD_GUARD_TICKS && !this.paused) this.moveOn();
  }

  /** Goes straight on to a later tick of play, with no cards or cues on the way. */
  skipTo(tick: number): void {
    this.skipWhile(() => ticksIn(this.game.inputs) < tick);
  }

  skipWhile(isBehind: () => boolean): void {
    while (this.phase !== 'done' && isBehind()) {
      if (this.phase === 'play') this.play();
      else this.moveOn();
    }
    this.cues.length = 0;
  }

  openRound(): void {
    if (this.isPerson && this.game.round.rules.arcade) this.enter('pick');
    else this.startPlay();
  }

  protected playTick(): void {
    const { game, cues } = this;
    const landing = nextToLand(game.round);
    // A person's catcher keeps its usual speed while the drops hurry.
    const input = this.isPerson && this.isExtraTick ? 0 : this.player(game);
    playTick(game, input, cues as RoundEvent[]);
    const nearMiss = landing && nearMissOf(game.round, landing);
    if (nearMiss) cues.push(nearMiss);
  }

  protected startNextRound(): void {
    startNextRound(this.game);
  }

  protected enter(phase: Phase): void {
    this.phase = phase;
    this.ticksInPhase = 0;
  }

  private playAtSpeed(mustWait?: () => boolean | undefined): void {
    const { speed } = this;
    const due = speed > 1 ? this.ticksDue + speed : 1;
    this.ticksDue = due % 1;
    // The first tick is the player's, because an agent can be picked only in a round's first.
    for (let left = Math.floor(due); left > 0 && !mustWait?.(); left--) {
      this.play();
      this.isExtraTick = true;
    }
    this.isExtraTick = false;
  }

  private play(): void {
    this.playTick();
    const { results, inputs } = this.game;
    if (results.length < inputs.length) return;
    this.cues.push({ type: 'roundEnded', result: results[results.length - 1] });
    this.enter('outro');
  }

  private moveOn(): void {
    if (this.phase === 'outro') return this.enter('card');
    if (this.phase !== 'card') return this.startPlay();
    if (isOver(this.game)) return this.enter('done');
    this.startNextRound();
    this.openRound();
  }
}
