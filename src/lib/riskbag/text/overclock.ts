import type { Ruleset } from '$lib/riskbag/rules/ruleset';

export const overclockHelp = ({ overclock }: Ruleset): string =>
  `It makes the bag more dangerous from round ${overclock.fromRound}. Without it, a match can go on for ever.`;
