import type { Origin, Run, RunRecord } from '$lib/thrifty/boards/run';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Setup } from '$lib/thrifty/rules/setup';
import type { Checkpoint, Ghost } from '$lib/thrifty/stage/protocol';

export type GhostRole = 'best' | 'lastTry' | 'unnamed';

export interface Rival extends Ghost {
  /** For a ghost that the app named. A resumed game names it again, in the language of that moment. */
  role?: GhostRole;
  results: RoundResult[];
}

/** A game that is about to be played. */
export interface Plan {
  origin: Origin;
  setup: Setup;
  rival?: Rival;
  /** For one round tried again, the replay of the game that it came from. */
  wholeGame?: string;
}

/** What has been typed at game over, and not saved yet. A contact is here only with its consent. */
export interface NameDraft {
  name: string;
  details?: RunRecord['details'];
}

export interface Playing {
  is: 'playing';
  plan: Plan;
  run: Run;
  /** Where a stored game goes on from. */
  from?: Checkpoint & { staysPaused: boolean };
}

export interface Ending {
  is: 'ended';
  plan: Plan;
  record: RunRecord;
  results: RoundResult[];
  /** False while the last round's card is still on the stage. */
  isShown: boolean;
  isNewBest: boolean;
}

export type SessionState =
  { is: 'idle' } | { is: 'entering'; plan: Plan; run: Run } | Playing | Ending;

/** What is kept so that a reload loses nothing: a game in progress, or one that has ended and is being named. */
export type Unfinished =
  | { is: 'playing'; plan: Plan; run: Run; checkpoint: Checkpoint }
  | { is: 'naming'; record: RunRecord; draft: NameDraft };

export const runIdOf = (unfinished: Unfinished): string =>
  unfinished.is === 'playing' ? unfinished.run.id : unfinished.record.run.id;
