import { ACTIONS } from '$lib/thrifty/rules/actions';
import { factsOf } from '$lib/thrifty/rules/facts';
import { isOver } from '$lib/thrifty/rules/game';
import { encodeReplay } from '$lib/thrifty/rules/replay/codec';
import { Director, type Performer } from './director';
import type { Scene } from './draw/scene';
import { FrameClock } from './frame-clock';
import type { Kit } from './kit';
import type { ActCommand, Cast, Command, Finished, Report } from './protocol';
import { statusOf } from './status';
import { Steering } from './steering';

interface Take {
  id: number;
  cast: Cast;
  performer: Performer;
  director: Director;
  kit?: Kit;
}

/** Runs and draws a game, frame by frame. The same class serves the worker and the page. */
export class Stage {
  private readonly clock = new FrameClock();
  private steering = new Steering();
  private take: Take | null = null;
  private wantedTake = 0;
  /** A pause came while the take was still loading. */
  private isPauseDue = false;
  private frameRequest = 0;
  private reportedStatus = '';

  constructor(
    private readonly scene: Scene,
    private readonly report: (report: Report) => void
  ) {}

  handle(command: Command): void {
    const director = this.take?.director;
    switch (command.type) {
      case 'hold':
        return this.steering.hold(command.move);
      case 'drag': {
        const round = director?.game.round;
        if (round)
          this.steering.drag(round, command.by * round.tuning.field.width, command.isNewGrip);
        return;
      }
      case 'act':
        this.act(command);
        break;
      case 'start':
        this.clock.speed = command.speed;
        // In a worker only a reported error reaches the page, not a rejected promise.
        return void this.start(command.take, command.cast).catch((error) => reportError(error));
      case 'stop':
        return this.clear(0);
      case 'speed':
        this.clock.speed = command.speed;
        return;
      case 'dress':
        this.scene.dress(command.look);
        break;
      case 'pictures':
        this.scene.hang(command.pictures);
        break;
      case 'resize':
        this.scene.resize(command.width, command.height);
        break;
      case 'pause':
        this.isPauseDue = !director;
        director?.pause();
        this.clock.rest();
        break;
      case 'resume':
        this.isPauseDue = false;
        director?.resume(this.take?.cast.by === 'person');
        break;
      case 'skipCard':
        director?.skipCard();
    }
    // Reported here and not in the next frame, because a hidden page gets no frames.
    this.publish();
    this.requestFrame();
  }

  private act(command: ActCommand): void {
    if (!this.take) return;
    const { director, kit } = this.take;
    const isPick = command.kind === ACTIONS.choose;
    if (isPick ? director.phase !== 'pick' : !director.isLive) return;
    this.steering.intent ??= kit?.intentFor(director.game.round, command);
    if (!isPick) return;
    this.steering.settle();
    director.startPlay();
  }

  private async performerFor(cast: Cast): Promise<Performer> {
    if (cast.by !== 'person') return (await import('./stand-ins')).standIn(cast);
    const performer: Performer = { player: (game) => this.steering.nextInput(game.round) };
    const { liveId } = cast;
    if (liveId) {
      // The game neither waits for its audience nor minds having none.
      import('./stand-ins').then(
        ({ broadcaster }) => (performer.afterFrame = broadcaster(liveId)),
        () => undefined
      );
    }
    return performer;
  }

  private clear(wantedTake: number): void {
    this.take?.performer.leave?.();
    this.take = null;
    this.wantedTake = wantedTake;
    this.isPauseDue = false;
  }

  private async start(id: number, cast: Cast): Promise<void> {
    this.clear(id);
    this.steering = new Steering();
    const performer = await this.performerFor(cast);
    const isPlain = !cast.ghost && cast.setup.options.mode === 'classic';
    const kit = isPlain ? undefined : (await import('./stand-ins')).kitFor(cast);
    if (this.wantedTake !== id) return performer.leave?.();
    const director = new Director(cast.setup, performer.player, cast.by === 'person');
    performer.prepare?.(director);
    if (this.isPauseDue) director.pause();
    this.take = { id, cast, performer, director, kit };
    this.reportedStatus = '';
    this.scene.open(cast, kit);
    this.clock.rest();
    this.publish();
    this.requestFrame();
  }

  private requestFrame(): void {
    if (this.take) this.frameRequest ||= requestAnimationFrame(this.frame);
  }

  private readonly frame = (now: number): void => {
    this.frameRequest = 0;
    if (!this.take) return;
    const { director, cast, performer } = this.take;
    const ticks = this.clock.ticksAt(now);
    if (this.clock.stalled && cast.by === 'person') director.pause();
    for (let tick = 0; tick < ticks && !performer.mustWait?.(director); tick++) {
      if (!director.isLive) this.steering.settle();
      director.tick();
      if (director.cues.length > 0) this.publish();
    }
    performer.afterFrame?.(director);
    this.publish();
    this.scene.draw(director, this.clock, this.steering.target);
    if (director.isRunning) this.requestFrame();
    else this.clock.rest();
  };

  private publish(): void {
    if (!this.take) return;
    const { id, director, cast } = this.take;
    const status = statusOf(director, cast.by === 'person' && cast.wantsDropCues);
    const signature = JSON.stringify({ ...status, results: 0, tick: 0 });
    if (director.cues.length === 0 && signature === this.reportedStatus) return;
    this.reportedStatus = signature;

    const cues = director.cues.splice(0);
    for (const cue of cues) this.scene.react(cue, director.game);
    const justEnded = isOver(director.game) && cues.some((cue) => cue.type === 'roundEnded');
    this.report({ take: id, status, cues, finished: justEnded ? finishedBy(director) : undefined });
  }
}

function finishedBy({ game, pauses }: Director): Finished {
  return { replay: encodeReplay(game), facts: factsOf(game), results: game.results, pauses };
}
