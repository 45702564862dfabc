import { FIELD } from '$lib/thrifty/rules/basics';
import { connectStage, type StageLink } from '$lib/thrifty/stage/connect';
import type { Cast, Command, Finished, Report } from '$lib/thrifty/stage/protocol';
import type { Status } from '$lib/thrifty/stage/status';

type Listener = (report: Report, before: Status | null) => void;

interface Audience {
  /** The last round has ended. Its card is still to come. */
  finished?(game: Finished): void;
  done?(): void;
}

/** The page's side of the stage: it sends commands, and turns reports into state. */
export class Show {
  status = $state.raw<Status | null>(null);
  cast = $state.raw<Cast | null>(null);
  speed = $state(1);
  /** The stage could not start, or has crashed. */
  failed = $state(false);
  /** Where the last item was caught, as a share of the field's width. */
  lastCatchAt = 0.5;
  private listeners: Listener[] = [];
  private link: StageLink | undefined;
  private take = 0;
  private audience: Audience = {};

  /** Attach this to the canvas. */
  readonly connect = (canvas: HTMLCanvasElement): (() => void) => {
    const link = connectStage(canvas, {
      report: (report) => this.receive(report),
      failed: () => (this.failed = true)
    });
    this.link = link;
    return () => link.close();
  };

  /** A demo would drive a stand's neighbours mad, and a broadcast is already heard at its source. */
  get isSilent(): boolean {
    return this.cast?.by === 'bot' || this.cast?.by === 'broadcast';
  }

  /** Hears every report until the returned function is called. */
  listen(listener: Listener): () => void {
    this.listeners.push(listener);
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  send(command: Command): void {
    this.link?.send(command);
  }

  start(cast: Cast, speed: number, audience: Audience = {}): void {
    this.stop();
    this.cast = cast;
    this.speed = speed;
    this.audience = audience;
    this.send({ type: 'start', take: this.take, cast, speed });
  }

  /** Starts again from another point. The old status stays up meanwhile, so that nothing blinks. */
  recast(cast: Cast): void {
    this.send({ type: 'start', take: ++this.take, cast, speed: this.speed });
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.send({ type: 'speed', speed });
  }

  stop(): void {
    this.take++;
    this.status = this.cast = null;
    this.send({ type: 'stop' });
  }

  private receive(report: Report): void {
    const { take, status, cues, finished } = report;
    if (take !== this.take) return;
    if (finished) this.audience.finished?.(finished);
    for (const listener of this.listeners) listener(report, this.status);
    this.status = status;

    for (const cue of cues) {
      if (cue.type === 'bought') this.lastCatchAt = cue.drop.x / FIELD.width;
    }
    if (status.phase === 'done') this.audience.done?.();
  }
}
