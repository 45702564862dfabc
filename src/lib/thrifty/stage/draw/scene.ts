import type { Game } from '$lib/thrifty/rules/game';
import type { Cue, GameRunner } from '$lib/thrifty/stage/game-runner';
import type { FrameClock } from '$lib/thrifty/stage/frame-clock';
import type { StageExtension } from '$lib/thrifty/stage/extension';
import type * as LaterParts from '$lib/thrifty/stage/later-parts';
import type { Look, Pictures, StageSource } from '$lib/thrifty/stage/protocol';
import { QUALITY_LEVELS } from '$lib/thrifty/stage/quality-levels';
import type { Steering } from '$lib/thrifty/stage/steering';
import type { StageWords } from '$lib/thrifty/stage/words';
import { FieldView } from './field-view';
import type { Frame } from './frame';
import { penOf, type Pen, type Surface } from './pen';

/** In canvas pixels. Below this the prices would blur. */
const LEAST_HEIGHT = 600;

/** Owns the canvas, and shares it between one field or, on a split screen, two. */
export class Scene {
  /** The page sends the look before it starts a game. */
  look!: Look;
  pictures: Pictures = {};
  /** Both are missing until they have loaded. */
  words: StageWords | undefined;
  later: typeof LaterParts | undefined;
  private readonly pen: Pen;
  /** They are kept for life, because canvases that are let go pile up on some devices. */
  private readonly views: FieldView[] = [];
  private shown: FieldView[] = [];
  private overlay: ((frame: Frame, game: Game, drawMs: number) => void) | undefined;
  private quality: LaterParts.Quality | undefined;
  private fullSize = { width: 1, height: 1 };
  private shownLevel = -1;

  constructor(
    private readonly screen: Surface,
    private readonly createSurface: () => Surface
  ) {
    this.pen = penOf(screen, true);
    this.watched(screen);
    this.loadLaterParts();
  }

  setLook(look: Look): void {
    this.look = look;
    if (look.debug)
      void import('$lib/thrifty/stage/on-demand').then(
        (extras) => (this.overlay = look.debug === 'stress' ? extras.drawStress : extras.drawDebug)
      );
    this.repaint();
  }

  setWords(words: StageWords): void {
    this.words = words;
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
    for (const view of this.views) view.repaint();
  }

  open(source: StageSource, extension?: StageExtension): void {
    const extensions = extension?.secondField ? [extension, extension.secondField] : [extension];
    if (extensions.length !== this.shown.length) this.shownLevel = -1;
    this.quality?.startGame();
    if (!this.later) this.loadLaterParts();
    this.shown = extensions.map((own, at) => {
      const view = (this.views[at] ??= new FieldView(this, () =>
        this.watched(this.createSurface())
      ));
      view.open(source, own);
      return view;
    });
  }

  react(cue: Cue, game: Game): void {
    for (const view of this.shown) view.react(cue, game);
  }

  draw(runner: GameRunner, clock: FrameClock, steerings: Steering[]): void {
    const began = performance.now();
    if (!clock.stalled) this.quality?.observe(clock.elapsed);
    this.fitScreen(
      Math.min(this.look.quality ?? this.quality?.level ?? 0, QUALITY_LEVELS.length - 1)
    );
    this.shown.forEach((view, at) => {
      this.pen.save();
      const frame = view.draw(this.pen, runner, clock, steerings[at].target);
      if (at === 0) this.overlay?.(frame, runner.game, performance.now() - began);
      this.pen.restore();
    });
  }

  /** No game waits for this. If it fails, the next game asks again. */
  private loadLaterParts(): void {
    import('$lib/thrifty/stage/later-parts').then(
      (later) => {
        this.later = later;
        this.quality ??= new later.Quality();
        this.repaint();
      },
      () => undefined
    );
  }

  private watched(surface: Surface): Surface {
    surface.addEventListener('contextrestored', () => this.repaint());
    return surface;
  }

  private fitScreen(level: number): void {
    if (level === this.shownLevel) return;
    this.shownLevel = level;
    const { resolution, particles } = QUALITY_LEVELS[level];
    const { screen, fullSize, shown } = this;
    const share = Math.min(1, Math.max(resolution, LEAST_HEIGHT / fullSize.height));
    const width = Math.max(1, Math.round((fullSize.width * share) / shown.length));
    screen.width = width * shown.length;
    screen.height = Math.round(fullSize.height * share);
    const isShared = shown.length > 1;
    shown.forEach((view, at) =>
      view.fit({ left: at * width, width, height: screen.height, isShared }, particles)
    );
  }
}
