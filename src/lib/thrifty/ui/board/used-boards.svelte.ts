import { venue } from '$lib/event/venue.svelte';
import type { Scope } from '$lib/thrifty/boards/standings';
import { rulesAt } from '$lib/thrifty/event-rules';
import { MODE_TEXT, rulesetName } from '$lib/thrifty/mode-text';
import { rulesetById, type Ruleset } from '$lib/thrifty/rules/ruleset';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { readScopes } from '$lib/thrifty/runs/store';

export interface NamedScope {
  /** Tells boards apart, as their names might not. */
  id: string;
  name: string;
  scope: Scope;
}

function practiceName(rules: Ruleset): string {
  const name = rulesetName(rules);
  return name === MODE_TEXT.classic.name ? 'Practice' : `Practice: ${name}`;
}

/** The event's boards that have runs on them. Create it while a component starts. */
export class UsedBoards {
  scopes = $state.raw<Scope[]>([]);

  /**
   * The boards that today's games do not go on: those of handed-in runs, which were played by the
   * phone's rules, and those from before the rules had a new version or Showdown another rival.
   */
  readonly others: NamedScope[] = $derived(
    this.scopes.flatMap((scope) => {
      const rules = rulesetById(scope.ruleset);
      if (!rules.isWholeGame) return [];
      const id = `${scope.origin} ${scope.ruleset}`;
      if (scope.origin === 'handedIn') return { id, scope, name: practiceName(rules) };
      const current = rulesAt(venue.settings, false, rules.mode);
      const isEarlier = rules.version < current.version || rules.rival !== current.rival;
      return isEarlier && scope.origin === 'fresh' ? { id, scope, name: rulesetName(rules) } : [];
    })
  );

  constructor() {
    $effect(() => {
      void commits.count;
      readScopes(venue.eventId).then(
        (found) => JSON.stringify(found) === JSON.stringify(this.scopes) || (this.scopes = found),
        // The boards themselves say when the database cannot be read.
        () => undefined
      );
    });
  }
}
