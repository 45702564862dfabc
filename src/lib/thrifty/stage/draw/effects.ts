import type { Burst } from '$lib/thrifty/art/outfit';
import type { Look } from '$lib/thrifty/stage/protocol';
import { Captions } from './captions';
import { Particles } from './particles';

/** What a reaction to a cue can set going on the field. None of it touches the rules. */
export class Effects {
  readonly particles = new Particles();
  readonly captions = new Captions();
  /** Each of these runs down from 1 to 0. */
  shake = 0;
  flash = 0;
  bounce = 0;

  constructor(private readonly look: () => Look) {}

  advance(seconds: number): void {
    this.particles.advance(seconds);
    this.captions.advance(seconds);
    this.shake = Math.max(0, this.shake - seconds * 2);
    this.flash = Math.max(0, this.flash - seconds * 1.4);
    this.bounce = Math.max(0, this.bounce - seconds * 3.5);
  }

  clear(): void {
    this.captions.clear();
    this.particles.count = this.flash = this.shake = 0;
  }

  burst(burst: Burst): void {
    if (!this.look().reducedMotion) this.particles.burst(burst);
  }
}
