import type { Layer } from '$lib/core/art';
import { roundNumber, type Game } from '$lib/thrifty/rules/game';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { paceOf } from '$lib/thrifty/rules/round';
import type { Cue, GameRunner } from '$lib/thrifty/stage/game-runner';
import type { FrameClock } from '$lib/thrifty/stage/frame-clock';
import type { StageExtension } from '$lib/thrifty/stage/extension';
import type { Look, Pictures, StageSource } from '$lib/thrifty/stage/protocol';
import { Quality, QUALITY_LEVELS } from '$lib/thrifty/stage/quality';
import { GOAL, WHAT_SCORES } from '$lib/thrifty/title-text';
import { paintBackdrop, paintPlainBackdrop } from './backdrop';
import { Catcher } from './catcher';
import { drawDrops } from './drops';
import { Effects } from './effects';
import type { Frame } from './frame';
import { between, HEIGHT, penOf, WIDTH, type Pen, type Surface } from './pen';
import { Sprites } from './sprites';
import { drawTints } from './tints';

const SHAKE_PIXELS = 16;
/** In canvas pixels. Below this the prices would blur. */
const LEAST_HEIGHT = 600;

/** Draws the field. It owns three canvases for life: the screen, the backdrop and the sprites. */
export class Scene {
  private readonly pen: Pen;
  private readonly backdrop: Surface;
  private readonly sprites: Sprites;
  private readonly catcher = new Catcher();
  private readonly effects = new Effects(
    () => this.look,
    () => [...(this.extension?.intro ?? [GOAL, WHAT_SCORES]), this.controlsHint]
  );
  /** The page sends the look before it starts a game. */
  private look!: Look;
  private pictures: Pictures = {};
  private controlsHint = '';
  private extension: StageExtension | undefined;
  private agentJersey: Layer[] | undefined;
  private overlay: ((frame: Frame, game: Game, drawMs: number) => void) | undefined;
  private readonly quality = new Quality();
  private fullSize = { width: 1, height: 1 };
  private shownLevel = -1;
  private scale = 1;
  private time = 0;
  /** The rules whose prices and labels are on the sprites, or null when they must be painted. */
  private paintedRules: ModeRules | null = null;
  private backdropRound = 0;

  constructor(
    private readonly screen: Surface,
    createSurface: () => Surface
  ) {
    this.pen = penOf(screen, true);
    this.backdrop = createSurface();
    const sheet = createSurface();
    this.sprites = new Sprites(sheet);
    for (const surface of [screen, this.backdrop, sheet]) {
      surface.addEventListener('contextrestored', () => this.repaint());
    }
  }

  setLook(look: Look): void {
    this.look = look;
    if (look.debug)
      void import('$lib/thrifty/stage/on-demand').then(
        (extras) => (this.overlay = look.debug === 'stress' ? extras.drawStress : extras.drawDebug)
      );
    this.repaint();
  }

  setPictures(pictures: Pictures): void {
    this.pictures = pictures;
    this.repaint();
  }

  resize(width: number, height: number): void {
    this.fullSize = { width, height };
    this.shownLevel = -1;
  }

  /** Has the cached pictures painted again before the next frame. */
  repaint(): void {
    this.paintedRules = null;
    this.backdropRound = 0;
  }

  open(source: StageSource, extension?: StageExtension): void {
    this.extension = extension;
    this.quality.startGame();
    // Another mode may give the same round number another name.
    this.backdropRound = 0;
    this.effects.clear();
    this.controlsHint = source.by === 'person' ? source.controlsHint : '';
    this.time = 0;
  }

  react(cue: Cue, game: Game): void {
    this.effects.react(cue, game);
    this.extension?.react(cue, game, this.effects, this.look);
  }

  draw(runner: GameRunner, clock: FrameClock, dragTarget: number | null): void {
    const began = performance.now();
    const { pen, sprites, effects, look } = this;
    const { game, isLive } = runner;
    const { round } = game;
    if (!clock.stalled) this.quality.observe(clock.elapsed);
    this.fitScreen(Math.min(look.quality ?? this.quality.level, QUALITY_LEVELS.length - 1));
    this.refreshCaches(game);
    pen.resetTransform();
    pen.drawImage(this.backdrop, 0, 0);

    const seconds = runner.paused || runner.countdownTicks > 0 ? 0 : clock.seconds;
    this.time += seconds;
    effects.advance(seconds);
    this.enterField(pen);
    if (effects.shake > 0 && !look.reducedMotion) {
      const reach = effects.shake * effects.shake * SHAKE_PIXELS;
      pen.translate(between(-reach, reach), between(-reach, reach));
    }

    const frame = { pen, sprites, effects, look, time: this.time, seconds };
    const move = isLive ? (game.inputs.at(-1)?.moves.at(-1) ?? 0) : 0;
    drawTints(frame, round);
    this.extension?.behindCatcher(frame, game);
    this.catcher.draw(frame, round, move, dragTarget);
    effects.particles.draw(pen, sprites);
    // In play nothing may cover a price; afterwards the outcome goes on top.
    if (!round.outcome) effects.captions.draw(pen, look.reducedMotion);
    drawDrops(frame, round, isLive ? clock.fraction * paceOf(round) : 0);
    this.extension?.overDrops(frame, game);
    if (round.outcome) effects.captions.draw(pen, look.reducedMotion);
    this.overlay?.(frame, game, performance.now() - began);
  }

  private fitScreen(level: number): void {
    if (level === this.shownLevel) return;
    this.shownLevel = level;
    const { resolution, particles } = QUALITY_LEVELS[level];
    const { screen, fullSize } = this;
    const share = Math.min(1, Math.max(resolution, LEAST_HEIGHT / fullSize.height));
    screen.width = Math.round(fullSize.width * share);
    screen.height = Math.round(fullSize.height * share);
    this.scale = Math.min(screen.width / WIDTH, screen.height / HEIGHT);
    this.effects.particles.share = particles;
    this.repaint();
  }

  private enterField(pen: Pen): void {
    const { scale, screen } = this;
    const left = (screen.width - WIDTH * scale) / 2;
    pen.setTransform(scale, 0, 0, scale, left, screen.height - HEIGHT * scale);
  }

  private refreshCaches({ setup, inputs, round }: Game): void {
    const agentJersey = this.extension?.agentJersey(round);
    if (round.rules !== this.paintedRules || agentJersey !== this.agentJersey)
      this.sprites.repaint(round.rules, this.look, this.pictures, this.scale, agentJersey);
    this.agentJersey = agentJersey;
    this.paintedRules = round.rules;

    const number = roundNumber(setup, inputs.length - 1);
    if (number === this.backdropRound) return;
    this.backdropRound = number;
    this.backdrop.width = this.screen.width;
    this.backdrop.height = this.screen.height;
    const pen = penOf(this.backdrop, true);
    this.enterField(pen);
    if (this.look.highContrast) paintPlainBackdrop(pen);
    else paintBackdrop(pen, this.look, number, round.spec.name);
  }
}
