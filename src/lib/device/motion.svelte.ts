const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

export const motion = $state({ isReduced: query?.matches ?? false });
query?.addEventListener('change', () => (motion.isReduced = query.matches));
