import type { Problem } from '$lib/core/errors/error';
import type { Move } from '$lib/riskbag/rules/match';
import type { MatchView } from '$lib/riskbag/rules/view';

/** How a screen reaches a match, whether it runs on this device or on a hub. */
export interface MatchClient {
  readonly view: MatchView;
  /** The time by the clock that the view's deadline uses. */
  now(): number;
  /** Resolves to why the move was refused, or to null once the view shows it. */
  send(move: Move): Promise<Problem | null>;
  /** Has the bots move at once, until a person may move or the match is over. */
  skip(): Promise<Problem | null>;
}
