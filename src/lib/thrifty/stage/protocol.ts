import type { GearColours } from '$lib/thrifty/art/gear';
import type { BotName } from '$lib/thrifty/players/bots';
import type { Replay } from '$lib/thrifty/rules/game';
import type { Move } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Setup } from '$lib/thrifty/rules/setup';
import type { Cue } from './director';
import type { Status } from './status';

/** A worker cannot see the page's styles, so they come as data. */
export interface Look {
  primary: string;
  deep: string;
  stage: string;
  glow: string;
  gear: GearColours;
  reducedMotion: boolean;
  debug: boolean;
}

export type Cast =
  | { by: 'person'; setup: Setup; controlsHint: string }
  | { by: 'bot'; setup: Setup; bot: BotName }
  | ({ by: 'replay' } & Replay);

export type Command =
  | { type: 'dress'; look: Look }
  | { type: 'resize'; width: number; height: number }
  | { type: 'start'; take: number; cast: Cast; speed: number }
  | { type: 'speed'; speed: number }
  | { type: 'hold'; move: Move }
  /** `by` is a share of the field's width. */
  | { type: 'drag'; by: number }
  | { type: 'pause' | 'resume' | 'skipCard' | 'stop' };

export interface Finished {
  replay: string;
  setup: Setup;
  results: RoundResult[];
  score: number;
  pauses: number;
}

export interface Report {
  /** Echoes the `start` that it belongs to, so that a late one from a stopped game is ignored. */
  take: number;
  status: Status;
  cues: Cue[];
  /** Sent on the last tick of play, ahead of the last card, so that the run is stored at once. */
  finished?: Finished;
}

export interface Handover {
  canvas: OffscreenCanvas;
  fontUrl: string;
}
