import { fail } from '$lib/core/errors/error';
import type { Ruleset } from './ruleset';
import { RULESETS } from './versions';

/** Whether this build has that version of the rules. Whatever names no version is version 1. */
export const isKnownVersion = (version = 1): boolean => Object.hasOwn(RULESETS, version);

export function rulesOfVersion(version = 1): Ruleset {
  return isKnownVersion(version) ? RULESETS[version] : fail('match.tooNew');
}

/** The rules that a match began with, from the match or from any view of it. */
export const rulesOf = (match: { version: number }): Ruleset => rulesOfVersion(match.version);
