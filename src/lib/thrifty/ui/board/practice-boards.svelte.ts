import { venue } from '$lib/event/venue.svelte';
import type { Scope } from '$lib/thrifty/boards/standings';
import { rulesetName } from '$lib/thrifty/mode-text';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { readPracticeRulesets } from '$lib/thrifty/runs/store';

export interface NamedScope {
  name: string;
  scope: Scope;
}

/** The Practice boards that have runs, one for each set of rules. Create it as a component starts. */
export class PracticeBoards {
  private rulesets = $state.raw<string[]>([]);

  constructor() {
    $effect(() => {
      void commits.count;
      readPracticeRulesets(venue.eventId).then(
        (found) => found.join() === this.rulesets.join() || (this.rulesets = found),
        () => undefined
      );
    });
  }

  get all(): NamedScope[] {
    return this.rulesets.map((ruleset) => ({
      name:
        this.rulesets.length > 1 || rulesetName(ruleset) !== 'Classic'
          ? `Practice: ${rulesetName(ruleset)}`
          : 'Practice',
      scope: { eventId: venue.eventId, ruleset, origin: 'handedIn' }
    }));
  }
}
