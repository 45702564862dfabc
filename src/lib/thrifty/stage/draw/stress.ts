import { ageAtHeight } from '$lib/thrifty/rules/field';
import type { Game } from '$lib/thrifty/rules/game';
import { drawDrops } from './drops';
import type { Frame } from './frame';
import { between, HEIGHT, WIDTH } from './pen';

const DROPS = 30;
const PARTICLES = 500;
const KINDS = ['spark', 'confetti', 'coin', 'sparkle'] as const;

/** For `?debug=stress`: fills the field up with drops that cannot be caught, and with particles. */
export function drawStress(frame: Frame, { round }: Game): void {
  if (!frame.effects) return;
  const { particles } = frame.effects;
  const colours = Object.values(frame.look.gear);
  while (particles.count < PARTICLES * particles.share) {
    const kind = KINDS[particles.count % KINDS.length];
    particles.burst({ kind, colours, speed: 300, x: between(0, WIDTH), y: between(0, HEIGHT / 2) });
  }
  const span = ageAtHeight(round, round.rules.field.catchY);
  const drops = round.drops.slice(0, DROPS - round.falling.length).map((drop, at) => ({
    ...drop,
    at: round.fallClock - ((round.fallClock + (at * span) / DROPS) % span)
  }));
  drawDrops(frame, { ...round, drops, falling: [...drops.keys()] }, 0);
}
