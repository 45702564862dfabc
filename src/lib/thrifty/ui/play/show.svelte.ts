import { TUNING } from '$lib/thrifty/rules/tuning';
import { connectStage, type StageLink } from '$lib/thrifty/stage/connect';
import type { Cast, Command, Finished, Report } from '$lib/thrifty/stage/protocol';
import type { Status } from '$lib/thrifty/stage/status';
import { isSpoken, type SpokenMoment } from './lines';
import { momentsBetween, type Moment } from './moments';

const SPEECH_MS = 1500;

interface Audience {
  /** The last round has ended. Its card is still to come. */
  finished?(game: Finished): void;
  done?(): void;
}

/** The page's side of the stage: it sends commands, and turns reports into state. */
export class Show {
  status = $state.raw<Status | null>(null);
  cast = $state.raw<Cast | null>(null);
  speech = $state<SpokenMoment | null>(null);
  speed = $state(1);
  /** The stage could not start, or has crashed. */
  failed = $state(false);
  /** Where the last item was caught, as a share of the field's width. */
  lastCatchAt = 0.5;
  /** Told of every report, with what it amounts to. */
  narrator: ((report: Report, moments: Moment[]) => void) | null = null;
  private link: StageLink | undefined;
  private take = 0;
  private audience: Audience = {};
  private hush: ReturnType<typeof setTimeout> | undefined;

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

  setSpeed(speed: number): void {
    this.speed = speed;
    this.send({ type: 'speed', speed });
  }

  stop(): void {
    this.take++;
    this.status = this.cast = this.speech = null;
    this.send({ type: 'stop' });
  }

  private receive(report: Report): void {
    const { take, status, cues, finished } = report;
    if (take !== this.take) return;
    if (finished) this.audience.finished?.(finished);
    const moments = momentsBetween(this.status, status, cues);
    this.status = status;
    this.narrator?.(report, moments);

    for (const cue of cues) {
      if (cue.type === 'bought') this.lastCatchAt = cue.drop.x / TUNING.field.width;
    }
    const spoken = moments.filter(isSpoken).at(-1);
    if (spoken) {
      this.speech = spoken;
      clearTimeout(this.hush);
      this.hush = setTimeout(() => (this.speech = null), SPEECH_MS);
    }
    if (status.phase === 'done') this.audience.done?.();
  }
}
