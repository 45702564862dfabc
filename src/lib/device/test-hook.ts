const MAX_SPEED = 50;
const params = new URLSearchParams(globalThis.location?.search);

function numberAt(name: string): number | undefined {
  const text = params.get(name) ?? '';
  return /^\d+$/.test(text) ? Number(text) : undefined;
}

const seed = numberAt('seed');
const speed = numberAt('speed');

/** `?seed=N`, `?speed=N` and `?debug`, as the app was opened. Runs under any of them are tests. */
export const testHook = {
  isOn: seed !== undefined || speed !== undefined,
  seed: seed === undefined ? undefined : seed >>> 0,
  speed: Math.min(MAX_SPEED, speed || 1),
  debug: params.has('debug') ? params.get('debug') || 'grid' : null,
  /** `?quality=N` holds the picture at one level, and changes no run. */
  quality: numberAt('quality')
};
