import type { Burst } from '$lib/thrifty/art/outfit';
import { between, clamp01, type Pen } from './pen';
import type { Sprites } from './sprites';

const POOL_SIZE = 600;

const KINDS = {
  spark: { gravity: 500, drag: 3, life: 0.55, size: 5 },
  coin: { gravity: 1300, drag: 0.6, life: 0.85, size: 0.95 },
  sparkle: { gravity: 0, drag: 2, life: 0.6, size: 0.8 },
  confetti: { gravity: 420, drag: 1.7, life: 2.8, size: 11 },
  catchToken: { gravity: 0, drag: 2.2, life: 0.8, size: 1.3 },
  victoryToken: { gravity: 0, drag: 0.2, life: 1.7, size: 1.7 },
  ring: { gravity: 0, drag: 0, life: 0.4, size: 95 }
};

class Particle {
  kind: Burst['kind'] = 'spark';
  colour = '';
  x = 0.5;
  y = 0.5;
  speedX = 0.5;
  speedY = 0.5;
  gravity = 0.5;
  age = 0.5;
  life = 0.5;
  size = 0.5;
}

/** A fixed pool. Live particles sit at its front, and a burst into a full pool is cut short. */
export class Particles {
  count = 0;
  /** Of each burst, on a slow device. */
  share = 1;
  private readonly pool = Array.from({ length: POOL_SIZE }, () => new Particle());

  burst({
    kind,
    x,
    y,
    count = 1,
    colours = [''],
    speed = 0,
    aim = 0,
    spread = Math.PI,
    gravity = KINDS[kind].gravity,
    delay = 0
  }: Burst): void {
    for (let made = 0; made < count * this.share && this.count < POOL_SIZE; made++) {
      const particle = this.pool[this.count++];
      const angle = aim + between(-spread, spread);
      const pace = speed * between(0.35, 1);
      particle.kind = kind;
      particle.colour = colours[made % colours.length];
      particle.x = x;
      particle.y = y;
      particle.speedX = Math.sin(angle) * pace;
      particle.speedY = -Math.cos(angle) * pace;
      particle.gravity = gravity;
      particle.age = -delay;
      particle.life = KINDS[kind].life * between(0.7, 1);
      particle.size = KINDS[kind].size * between(0.65, 1);
    }
  }

  advance(seconds: number): void {
    const { pool } = this;
    for (let at = this.count - 1; at >= 0; at--) {
      const particle = pool[at];
      particle.age += seconds;
      if (particle.age < 0) continue;
      const kept = Math.max(0, 1 - KINDS[particle.kind].drag * seconds);
      particle.speedX *= kept;
      particle.speedY = particle.speedY * kept + particle.gravity * seconds;
      particle.x += particle.speedX * seconds;
      particle.y += particle.speedY * seconds;
      if (particle.age < particle.life) continue;
      pool[at] = pool[--this.count];
      pool[this.count] = particle;
    }
  }

  draw(pen: Pen, sprites: Sprites): void {
    // Too small and quick for smoothing to show, and it is most of what they cost.
    pen.imageSmoothingEnabled = false;
    for (let at = 0; at < this.count; at++) {
      const { kind, colour, x, y, age, life, size } = this.pool[at];
      if (age < 0) continue;
      const left = 1 - age / life;
      const flip = Math.abs(Math.cos(age * 9 + life * 40));
      pen.globalAlpha = clamp01(left * 3);
      if (kind === 'coin') sprites.draw(pen, 'coin', x, y, size, 0.25 + flip * 0.75);
      else if (kind === 'sparkle') sprites.draw(pen, 'sparkle', x, y, size * left);
      else if (kind === 'catchToken' || kind === 'victoryToken')
        sprites.draw(pen, kind, x, y, size);
      else if (kind === 'ring') {
        pen.strokeStyle = colour;
        pen.lineWidth = 9 * left;
        pen.beginPath();
        pen.arc(x, y, size * (1.2 - left * left), 0, Math.PI * 2);
        pen.stroke();
      } else {
        pen.fillStyle = colour;
        if (kind === 'spark') pen.fillRect(x, y, size * left + 1, size * left + 1);
        else pen.fillRect(x, y - (size * flip) / 2, size * 0.7, size * flip + 1);
      }
    }
    pen.globalAlpha = 1;
    pen.imageSmoothingEnabled = true;
  }
}
