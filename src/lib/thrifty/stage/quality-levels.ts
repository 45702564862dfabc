/** Shares of the full resolution and of each burst of particles. The rules never change. */
export const QUALITY_LEVELS = [
  { resolution: 1, particles: 1 },
  { resolution: 0.75, particles: 0.6 },
  { resolution: 0.5, particles: 0.35 },
  { resolution: 0.4, particles: 0.15 }
];
