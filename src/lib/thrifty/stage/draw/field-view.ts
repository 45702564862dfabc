import type { Layer } from '$lib/core/art';
import { roundNumber, type Game } from '$lib/thrifty/rules/game';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { copyRound, paceOf, type Round } from '$lib/thrifty/rules/round';
import { rulesetOf } from '$lib/thrifty/rules/ruleset';
import type { Cue, GameRunner } from '$lib/thrifty/stage/game-runner';
import type { FrameClock } from '$lib/thrifty/stage/frame-clock';
import type { StageExtension } from '$lib/thrifty/stage/extension';
import type * as LaterParts from '$lib/thrifty/stage/later-parts';
import type { Look, Pictures, StageSource } from '$lib/thrifty/stage/protocol';
import type { StageWords } from '$lib/thrifty/stage/words';
import { paintBackdrop, paintPlainBackdrop } from './backdrop';
import { Catcher } from './catcher';
import { drawDrops } from './drops';
import type { Effects } from './effects';
import type { Frame } from './frame';
import type { HintLayer } from './hints';
import { between, HEIGHT, penOf, WIDTH, type Pen, type Surface } from './pen';
import { Sprites } from './sprites';

const SHAKE_PIXELS = 16;

/** A field's part of the canvas, in canvas pixels. */
interface Pane {
  left: number;
  width: number;
  height: number;
  isShared: boolean;
}

/** Draws one field. It owns two canvases: the backdrop and the sprites. */
export class FieldView {
  private readonly backdrop: Surface;
  private readonly sprites: Sprites;
  private readonly catcher = new Catcher();
  private effects: Effects | undefined;
  private particleShare = 1;
  /** This round's cues that wait for the later parts and the words, each with the game as it then stood. */
  private waiting: [Cue, Game][] = [];
  private source!: StageSource;
  private hintLayer: HintLayer | undefined;
  private extension: StageExtension | undefined;
  private jersey: Layer[] | undefined;
  private pane: Pane = { left: 0, width: 1, height: 1, isShared: false };
  private scale = 1;
  private time = 0;
  /** The rules whose prices and labels are on the sprites, or null when they must be painted. */
  private paintedRules: ModeRules | null = null;
  private backdropRound = 0;

  constructor(
    private readonly scene: {
      look: Look;
      pictures: Pictures;
      words?: StageWords;
      later?: typeof LaterParts;
    },
    createSurface: () => Surface
  ) {
    this.backdrop = createSurface();
    this.sprites = new Sprites(createSurface());
  }

  repaint(): void {
    this.paintedRules = null;
    this.backdropRound = 0;
  }

  fit(pane: Pane, particleShare: number): void {
    this.pane = pane;
    this.scale = Math.min(pane.width / WIDTH, pane.height / HEIGHT);
    this.particleShare = particleShare;
    this.repaint();
  }

  open(source: StageSource, extension?: StageExtension): void {
    this.extension = extension;
    // Another mode may give the same round number another name.
    this.backdropRound = 0;
    this.effects?.clear();
    this.waiting = [];
    this.source = source;
    this.hintLayer = undefined;
    this.time = 0;
  }

  react(cue: Cue, game: Game): void {
    if (cue.type === 'roundStarted') this.waiting = [];
    this.waiting.push([cue, { ...game, round: copyRound(game.round) }]);
    this.showWaitingCues();
  }

  draw(pen: Pen, runner: GameRunner, clock: FrameClock, dragTarget: number | null): Frame {
    this.showWaitingCues();
    const { sprites, effects, extension, pane } = this;
    const { look, later, words } = this.scene;
    const { game, isLive } = runner;
    const round = extension?.shownRound?.(game) ?? game.round;
    this.refreshCaches(game, round);
    if (pane.isShared) {
      pen.beginPath();
      pen.rect(pane.left, 0, pane.width, pane.height);
      pen.clip();
    }
    pen.drawImage(this.backdrop, pane.left, 0);

    const seconds = runner.paused || runner.countdownTicks > 0 ? 0 : clock.seconds;
    this.time += seconds;
    effects?.advance(seconds);
    this.enterField(pen, pane.left);
    if (effects?.shake && !look.reducedMotion) {
      const reach = effects.shake * effects.shake * SHAKE_PIXELS;
      pen.translate(between(-reach, reach), between(-reach, reach));
    }

    const frame = { pen, sprites, effects, look, words, time: this.time, seconds };
    const inputs = pane.left > 0 ? game.rivalInputs : game.inputs;
    const move = isLive && !round.outcome ? (inputs?.at(-1)?.moves.at(-1) ?? 0) : 0;
    const ticksAhead =
      isLive && !round.outcome ? runner.ticksDue + clock.fraction * runner.speed : 0;
    const ahead = ticksAhead * paceOf(round);
    later?.drawTints(frame, round);
    if (later && !extension?.reactsAlone) {
      later.drawPressure(frame, round);
      (this.hintLayer ??= later.hintLayerFor(this.source))(frame, runner, ahead);
    }
    extension?.behindCatcher?.(frame, game);
    this.catcher.draw(frame, round, move, dragTarget);
    effects?.particles.draw(pen, sprites);
    // In play nothing may cover a price; afterwards the outcome goes on top.
    if (!round.outcome) effects?.captions.draw(pen, look.reducedMotion);
    drawDrops(frame, round, ahead, extension?.markItem);
    extension?.overDrops?.(frame, game);
    if (round.outcome) effects?.captions.draw(pen, look.reducedMotion);
    return frame;
  }

  private showWaitingCues(): void {
    const { look, later, words } = this.scene;
    const { extension, waiting } = this;
    if (!later) return;
    const effects = (this.effects ??= new later.Effects(() => this.scene.look));
    effects.particles.share = this.particleShare;
    // The words for a game's own rules arrive just after its start.
    if (waiting.length === 0 || words?.ruleset !== rulesetOf(this.source.setup).id) return;
    for (const [cue, game] of waiting.splice(0)) {
      if (!extension?.reactsAlone)
        later.react(effects, look, words, cue, game, extension?.hasIntro);
      extension?.react(cue, game, effects, look, words);
    }
  }

  private enterField(pen: Pen, left: number): void {
    const { scale, pane } = this;
    const margin = (pane.width - WIDTH * scale) / 2;
    pen.setTransform(scale, 0, 0, scale, left + margin, pane.height - HEIGHT * scale);
  }

  private refreshCaches({ setup, inputs }: Game, round: Round): void {
    const { look, pictures, later, words } = this.scene;
    const jersey = this.extension?.jersey?.(round);
    if (round.rules !== this.paintedRules || jersey !== this.jersey)
      this.sprites.repaint(round.rules, look, pictures, this.scale, jersey, words);
    this.jersey = jersey;
    this.paintedRules = round.rules;

    const number = roundNumber(setup, inputs.length - 1);
    if (number === this.backdropRound) return;
    this.backdropRound = number;
    this.backdrop.width = this.pane.width;
    this.backdrop.height = this.pane.height;
    const pen = penOf(this.backdrop, true);
    this.enterField(pen, 0);
    if (look.highContrast) paintPlainBackdrop(pen);
    else {
      paintBackdrop(pen, look);
      later?.paintScenery(
        pen,
        look,
        number,
        words?.rounds[round.spec.name] ?? '',
        pictures.backdrop
      );
    }
  }
}
