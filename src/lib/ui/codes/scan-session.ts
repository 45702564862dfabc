import { explain } from '$lib/core/errors/explain';
import { FrameCollector } from './collector';
import { isFrame, readFrame, type Frame } from './frames';

/** A code that has not been seen for this long has been taken away. */
const GONE_AFTER_MS = 5000;
const ARRIVING_MS = 1000;
const BUSY_LOOK_MS = 30;
/** Out of step with the codes, so that it cannot keep landing on the change between two. */
const IDLE_LOOK_MS = 230;

export type ScanStatus =
  | { is: 'waiting' }
  | { is: 'reading'; count: number; total: number }
  | { is: 'done' }
  | { is: 'refused'; reason: string };

/** Turns what a camera sees, look after look, into whole texts. */
export class ScanSession {
  status: ScanStatus = { is: 'waiting' };
  private readonly collector = new FrameCollector();
  private readonly takesAnyCode: boolean;
  /** When each text that has been reported was last in view. */
  private readonly reported = new Map<string, number>();
  private lastSeenAt = -Infinity;

  constructor({ takesAnyCode = false } = {}) {
    this.takesAnyCode = takesAnyCode;
  }

  /** The time from one look to the next, which is short only while there is more to read. */
  get lookEveryMs(): number {
    return this.status.is === 'reading' ? BUSY_LOOK_MS : IDLE_LOOK_MS;
  }

  /** Takes one look's code, if any. Returns a text once, until it is taken away and shown again. */
  see(code: string | null, now: number): string | null {
    for (const [id, seenAt] of this.reported)
      if (now - seenAt > GONE_AFTER_MS) this.reported.delete(id);
    if (code === null) {
      if (now - this.lastSeenAt > GONE_AFTER_MS) this.status = { is: 'waiting' };
      return null;
    }
    if (this.takesAnyCode && !isFrame(code)) return this.finish(code, code, now);

    let frame: Frame | undefined;
    try {
      frame = readFrame(code);
      return this.add(frame, now);
    } catch (error) {
      // A misread frame, or a poster in the background, does not interrupt a text that is arriving.
      const isArriving = this.status.is === 'reading' && now - this.lastSeenAt < ARRIVING_MS;
      if (frame || !isArriving) this.show({ is: 'refused', reason: explain(error) }, now);
      return null;
    }
  }

  private add(frame: Frame, now: number): string | null {
    if (this.reported.has(frame.textId)) return this.finish(frame.textId, null, now);
    const text = this.collector.add(frame);
    if (text !== null) return this.finish(frame.textId, text, now);
    this.show({ is: 'reading', ...this.collector.progress }, now);
    return null;
  }

  private finish(id: string, text: string | null, now: number): string | null {
    const isNew = !this.reported.has(id);
    this.reported.set(id, now);
    this.show({ is: 'done' }, now);
    return isNew ? text : null;
  }

  private show(status: ScanStatus, now: number): void {
    this.status = status;
    this.lastSeenAt = now;
  }
}
