import type { Ruleset } from '$lib/riskbag/rules/ruleset';
import { V1 } from './v1';
import { V2 } from './v2';

/** Every released version, by its number. Add the next one here, and never remove one. */
export const RULESETS: Readonly<Record<number, Ruleset>> = { 1: V1, 2: V2 };

/** The newest version, which new matches and rooms use. */
export const CURRENT_RULES: Ruleset = RULESETS[Math.max(...Object.keys(RULESETS).map(Number))];
