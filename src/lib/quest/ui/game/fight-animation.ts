import { motion } from '$lib/device/motion.svelte';
import type { ShownBeat } from '$lib/quest/ui/quest.svelte';

/** Animates the fighters inside `fight`. Only transforms move, so the page paints nothing. */
export function animateBeat(fight: HTMLElement, { entry, damageTaken, outcome }: ShownBeat): void {
  if (motion.isReduced) return;
  // While nothing may animate, each beat is one picture.
  if (fight.closest('[data-still=true]')) {
    fight.dataset.pose = damageTaken || outcome ? 'back' : 'strike';
    return;
  }
  delete fight.dataset.pose;
  const move = (part: string, transforms: string[], duration: number, delay = 0): unknown =>
    fight.querySelector(part)?.animate({ transform: transforms }, { duration, delay });

  const lunge = entry ? 'translate(70%, -18%) rotate(12deg)' : 'translateX(42%)';
  move('.hero .body', ['none', 'translateX(-6%)', lunge, 'none'], 340);
  move(
    '.sword',
    [22, -35, 110, 22].map((turn) => `rotate(${turn}deg)`),
    340
  );
  if (entry)
    move('.fighters', ['none', 'translate(2%, 2%)', 'translate(-2%, -1%)', 'none'], 220, 180);
  if (outcome === 'won') return;
  move('.foe .body', ['none', 'translateX(12%) rotate(9deg)', 'none'], 180, 190);
  if (!damageTaken) return;
  move('.foe .body', ['none', 'translateX(-55%) rotate(-8deg)', 'none'], 280, 400);
  move('.hero .body', ['none', 'translateX(-9%) rotate(-6deg)', 'none'], 180, 530);
}
