import { FIELD } from '$lib/thrifty/rules/constants';
import { newestRules, rulesetOf, type Ruleset } from '$lib/thrifty/rules/ruleset';
import { connectStage, type StageLink } from '$lib/thrifty/stage/connect';
import type {
  Checkpoint,
  Command,
  FinishedGame,
  StageReport,
  StageSource
} from '$lib/thrifty/stage/protocol';
import type { Status } from '$lib/thrifty/stage/status';

type Listener = (report: StageReport, before: Status | null) => void;

interface GameListener {
  reached?(checkpoint: Checkpoint): void;
  /** The last round has ended. Its card is still to come. */
  finished?(game: FinishedGame): void;
  done?(): void;
}

/** The page's side of the stage: it sends commands, and turns reports into state. */
export class StageClient {
  status = $state.raw<Status | null>(null);
  source = $state.raw<StageSource | null>(null);
  speed = $state(1);
  /** The stage could not start, or has crashed. */
  failed = $state(false);
  /** Where the last item was caught, as a share of the field's width. */
  lastCatchAt = 0.5;
  private listeners: Listener[] = [];
  private link: StageLink | undefined;
  private startId = 0;
  private gameListener: GameListener = {};

  /** Attach this to the canvas. */
  readonly connect = (canvas: HTMLCanvasElement): (() => void) => {
    const link = connectStage(canvas, {
      report: (report) => this.receive(report),
      failed: () => (this.failed = true)
    });
    this.link = link;
    return () => link.close();
  };

  /** Before the first game, these are Classic's. */
  get rules(): Ruleset {
    return this.source ? rulesetOf(this.source.setup) : newestRules('classic');
  }

  /** A demo would drive a stand's neighbours mad, and a broadcast is already heard at its source. */
  get isSilent(): boolean {
    return this.source?.by === 'bot' || this.source?.by === 'broadcast';
  }

  /** Hears every report until the returned function is called. */
  listen(listener: Listener): () => void {
    this.listeners.push(listener);
    return () => (this.listeners = this.listeners.filter((other) => other !== listener));
  }

  send(command: Command): void {
    this.link?.send(command);
  }

  start(source: StageSource, speed: number, gameListener: GameListener = {}): void {
    this.stop();
    this.source = source;
    this.speed = speed;
    this.gameListener = gameListener;
    this.send({ type: 'start', startId: this.startId, source, speed });
  }

  /** Starts again from another point. The old status stays up meanwhile, so that nothing blinks. */
  restart(source: StageSource): void {
    this.send({ type: 'start', startId: ++this.startId, source, speed: this.speed });
  }

  setSpeed(speed: number): void {
    this.speed = speed;
    this.send({ type: 'speed', speed });
  }

  stop(): void {
    this.startId++;
    this.status = this.source = null;
    this.send({ type: 'stop' });
  }

  private receive(report: StageReport): void {
    const { startId, status, cues, finished, checkpoint } = report;
    if (startId !== this.startId) return;
    if (checkpoint) this.gameListener.reached?.(checkpoint);
    if (finished) this.gameListener.finished?.(finished);
    for (const listener of this.listeners) listener(report, this.status);
    this.status = status;

    for (const cue of cues) {
      if (cue.type === 'bought') this.lastCatchAt = cue.drop.x / FIELD.width;
    }
    if (status.phase === 'done') this.gameListener.done?.();
  }
}
