import type { StageSource } from '$lib/thrifty/stage/protocol';

/** Two people play on this screen, each on a field of their own. */
export const isSplit = ({ by, setup, ghost }: StageSource): boolean =>
  by === 'person' && setup.options.rival === 'player' && !ghost;
