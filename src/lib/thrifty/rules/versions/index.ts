import type { Mode } from '$lib/thrifty/rules/constants';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { VERSION_1 } from './v1/tables';
import { VERSION_2 } from './v2/tables';

/**
 * Every version of the rules. A released one is frozen. The next goes in a folder beside it, and
 * lists only the modes that it adds or changes, so the other modes keep their boards.
 */
export const VERSIONS: Record<number, Partial<Record<Mode, ModeRules>>> = {
  1: VERSION_1,
  2: VERSION_2
};
