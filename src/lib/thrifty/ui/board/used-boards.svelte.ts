import { venue } from '$lib/event/venue.svelte';
import { partsOf } from '$lib/thrifty/boards/ruleset';
import type { Scope } from '$lib/thrifty/boards/standings';
import { rulesetName } from '$lib/thrifty/mode-text';
import { commits } from '$lib/thrifty/runs/commits.svelte';
import { readScopes } from '$lib/thrifty/runs/store';

export interface NamedScope {
  name: string;
  scope: Scope;
}

/** The event's boards that have runs on them. Create it while a component starts. */
export class UsedBoards {
  scopes = $state.raw<Scope[]>([]);

  /** Handed-in runs were played by the phone's rules, which need not be the event's. */
  readonly practice: NamedScope[] = $derived(
    this.scopes
      .filter(({ origin, ruleset }) => origin === 'handedIn' && partsOf(ruleset).isWhole)
      .map((scope) => ({
        scope,
        name: `Practice: ${rulesetName(scope.ruleset)}`.replace(/: Classic$/, '')
      }))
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
