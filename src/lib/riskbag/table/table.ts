import type { Move } from '$lib/riskbag/rules/match';
import type { View } from '$lib/riskbag/rules/view';

/** A seat at a match, whoever carries the moves to the referee. */
export interface Table {
  readonly view: View;
  /** The time by the clock that the view's deadline is on. */
  now(): number;
  /** Resolves to why the move was refused, or null once the view shows it. */
  send(move: Move): Promise<string | null>;
}
