import { preferences } from './preferences';

const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

class Motion {
  bySystem = $state(query?.matches ?? false);
  readonly isReduced: boolean = $derived(this.bySystem || preferences.current.reducedMotion);
}

export const motion = new Motion();
query?.addEventListener('change', () => (motion.bySystem = query.matches));
