import type { ModeRules, RoundSpec } from '$lib/thrifty/rules/mode-rules';
import { createRound, type Drop } from '$lib/thrifty/rules/round';
import type { Sponsorship } from '$lib/thrifty/rules/setup';
import { deal } from './v1/deal';
import { withSponsorDrops } from './v1/sponsor';
import { withSprees } from './v1/spree';

/** Gives all the drops of one round. The same arguments must always give the same drops. */
export type Dealer = (
  rules: ModeRules,
  spec: RoundSpec,
  seed: number,
  sponsor: Sponsorship | null
) => Drop[];

/** A table names its dealer. They are listed apart, so that the first screen does not load them. */
export const DEALERS: Record<string, Dealer> = {
  v1(rules, spec, seed, sponsor) {
    const dealt = deal(rules, spec, seed);
    const drops = sponsor ? withSponsorDrops(rules, dealt, sponsor, seed) : dealt;
    return withSprees(createRound(rules, spec, drops), seed);
  }
};
