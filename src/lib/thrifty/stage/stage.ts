import { ACTIONS } from '$lib/thrifty/rules/actions';
import { factsOf } from '$lib/thrifty/rules/facts';
import { isOver, startGame, type Player } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/encode';
import { wholeSecondsLeft } from '$lib/thrifty/rules/round';
import { GameRunner, type Cue, type MoveSource } from './game-runner';
import type { Scene } from './draw/scene';
import { FrameClock } from './frame-clock';
import type { StageExtension } from './extension';
import type {
  ActCommand,
  Checkpoint,
  Command,
  FinishedGame,
  StageReport,
  StageSource
} from './protocol';
import { statusOf } from './status';
import { Steering } from './steering';

/** A game that is ready for its first frame. */
export interface OpenedGame {
  runner: GameRunner;
  moveSource: MoveSource;
  extension?: StageExtension;
}

interface ActiveGame extends OpenedGame {
  id: number;
  source: StageSource;
}

const newSteerings = (): Steering[] => [new Steering(), new Steering()];

/** Runs and draws a game, frame by frame. The same class serves the worker and the page. */
export class Stage {
  private readonly clock = new FrameClock();
  /** The second is for a split screen. */
  private steerings = newSteerings();
  private active: ActiveGame | null = null;
  private wantedId = 0;
  /** A pause came while the game was still loading. */
  private isPauseDue = false;
  private frameRequest = 0;
  private reportedStatus = '';
  private checkpointMoment = '';

  constructor(
    private readonly scene: Scene,
    private readonly report: (report: StageReport) => void
  ) {}

  handle(command: Command): void {
    const runner = this.active?.runner;
    switch (command.type) {
      case 'hold':
        return this.steerings[command.side ?? 0].hold(command.move);
      case 'drag':
        return this.steerings[command.side ?? 0].drag(command.by, command.isNewGrip);
      case 'act':
        this.act(command);
        break;
      case 'start':
        this.clock.speed = command.speed;
        // In a worker only a reported error reaches the page, not a rejected promise.
        return void this.start(command.startId, command.source).catch((error) =>
          reportError(error)
        );
      case 'stop':
        return this.clear(0);
      case 'speed':
        this.clock.speed = command.speed;
        return;
      case 'look':
        this.scene.setLook(command.look);
        break;
      case 'words':
        this.scene.setWords(command.words);
        break;
      case 'pictures':
        this.scene.setPictures(command.pictures);
        break;
      case 'resize':
        this.scene.resize(command.width, command.height);
        break;
      case 'pause':
        this.isPauseDue = !runner;
        runner?.pause(command.isExcused);
        this.clock.rest();
        break;
      case 'resume':
        this.isPauseDue = false;
        runner?.resume(this.active?.source.by === 'person');
        break;
      case 'skipCard':
        runner?.skipCard();
    }
    // Reported here and not in the next frame, because a hidden page gets no frames.
    this.publish();
    this.requestFrame();
  }

  private act(command: ActCommand): void {
    if (!this.active) return;
    const { runner, extension } = this.active;
    const isPick = command.kind === ACTIONS.choose;
    if (isPick ? runner.phase !== 'pick' : !runner.isLive) return;
    const [steering] = this.steerings;
    steering.intent ??= extension?.intentFor?.(runner.game.round, command);
    if (!isPick) return;
    steering.forgetTaps();
    runner.startPlay();
  }

  private async open(source: StageSource): Promise<OpenedGame> {
    const { steerings } = this;
    const { mode } = source.setup.options;
    if (mode === 'showdown') return (await import('./showdown/open')).openMatch(source, steerings);
    const person: Player = (game) => steerings[0].nextInput(game.round);
    if (source.by !== 'person' || source.from || source.ghost || mode !== 'classic')
      return (await import('./on-demand')).openGame(source, person);
    return { runner: new GameRunner(startGame(source.setup), person, true), moveSource: {} };
  }

  private clear(wantedId: number): void {
    this.active?.moveSource.leave?.();
    this.active = null;
    this.wantedId = wantedId;
    this.isPauseDue = false;
  }

  private async start(id: number, source: StageSource): Promise<void> {
    this.clear(id);
    this.steerings = newSteerings();
    const { runner, moveSource, extension } = await this.open(source);
    if (this.wantedId !== id) return moveSource.leave?.();
    if (source.by === 'person' && source.liveId) {
      const { liveId } = source;
      // The game does not wait for the display, and plays on if this fails to load.
      import('./on-demand').then(
        ({ broadcaster }) => (moveSource.afterFrame = broadcaster(liveId)),
        () => undefined
      );
    }
    runner.openRound();
    moveSource.prepare?.(runner);
    this.steerings[0].round = runner.game.round;
    if (this.isPauseDue) runner.pause();
    this.active = { id, source, moveSource, runner, extension };
    this.reportedStatus = '';
    this.scene.open(source, extension);
    this.clock.rest();
    this.publish();
    this.requestFrame();
  }

  private requestFrame(): void {
    if (this.active) this.frameRequest ||= requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    this.frameRequest = 0;
    if (!this.active) return;
    const { runner, source, moveSource } = this.active;
    const ticks = this.clock.ticksAt(now);
    if (this.clock.stalled && source.by === 'person') runner.pause(true);
    const mustWait = (): boolean | undefined => moveSource.mustWait?.(runner);
    for (let tick = 0; tick < ticks && !mustWait(); tick++) {
      if (!runner.isLive) for (const steering of this.steerings) steering.forgetTaps();
      runner.tick(mustWait);
      if (runner.cues.length > 0) this.publish();
    }
    moveSource.afterFrame?.(runner);
    this.publish();
    this.scene.draw(runner, this.clock, this.steerings);
    if (runner.isRunning) this.requestFrame();
    else this.clock.rest();
  };

  /** The last seconds of a round change the status ten times a second, which is more than is needed. */
  private checkpointFor(
    { game, phase, paused, pauses }: GameRunner,
    cues: Cue[]
  ): Checkpoint | undefined {
    const moment = `${phase} ${paused} ${wholeSecondsLeft(game.round)}`;
    if (cues.length === 0 && moment === this.checkpointMoment) return undefined;
    this.checkpointMoment = moment;
    return { replay: encodeReplay(game), pauses: pauses + Number(phase === 'play' && !paused) };
  }

  private publish(): void {
    if (!this.active) return;
    const { id, runner, source } = this.active;
    const status = statusOf(runner, source.by === 'person' && source.wantsDropCues);
    const signature = JSON.stringify({ ...status, results: 0, tick: 0 });
    if (runner.cues.length === 0 && signature === this.reportedStatus) return;
    this.reportedStatus = signature;

    const cues = runner.cues.splice(0);
    for (const cue of cues) this.scene.react(cue, runner.game);
    const justEnded = isOver(runner.game) && cues.some((cue) => cue.type === 'roundEnded');
    this.report({
      startId: id,
      status,
      cues,
      finished: justEnded ? finishedBy(runner) : undefined,
      checkpoint:
        source.by === 'person' && !isOver(runner.game)
          ? this.checkpointFor(runner, cues)
          : undefined
    });
  }
}

function finishedBy({ game, pauses }: GameRunner): FinishedGame {
  return { replay: encodeReplay(game), facts: factsOf(game), results: game.results, pauses };
}
