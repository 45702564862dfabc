import { decodeReplay } from '$lib/thrifty/rules/replay/decode';
import { newSetup, type Setup } from '$lib/thrifty/rules/setup';
import type { NextTurn } from '$lib/thrifty/boards/bracket';

/** Round 1 is too slow to watch, so a match plays rounds 2 to 4, and breaks ties on round 5. */
export const roundForLeg = (leg: number): number => Math.min(leg + 2, 5);

/** The first player gets a deal drawn as they start; the second gets it mirrored. */
export function setupFor(
  { leg, toBeat }: NextTurn,
  seed: number,
  assist: boolean,
  rulesVersion?: number
): Setup {
  const options = { skippedRounds: roundForLeg(leg) - 1, roundLimit: 1, assist };
  if (!toBeat) return newSetup(seed, options, rulesVersion);
  const { setup } = decodeReplay(toBeat.replay);
  return { ...setup, options: { ...setup.options, mirror: true } };
}
