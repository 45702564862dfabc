import type { Language } from '$lib/core/language';
import type { Outfit } from '$lib/thrifty/art/outfit';
import type { GearColours } from '$lib/thrifty/art/palettes';
import type { BotName } from '$lib/thrifty/players/bots';
import type { GameFacts } from '$lib/thrifty/rules/facts';
import type { Replay, RoundInputs } from '$lib/thrifty/rules/game';
import type { Move } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Setup, Sponsorship } from '$lib/thrifty/rules/setup';
import type { Side } from '$lib/thrifty/rules/showdown/result';
import type { Category } from '$lib/thrifty/rules/constants';
import type { Subject } from '$lib/thrifty/subjects/subject';
import type { Cue } from './game-runner';
import type { Status } from './status';
import type { StageWords } from './words';

/** A worker cannot see the page's styles, so they come as data. */
export interface Look {
  subject?: Subject;
  /** For numbers. The words come later, as a game can begin without them. */
  language: Language;
  primary: string;
  deep: string;
  stage: string;
  glow: string;
  gear: GearColours;
  itemNames: Partial<Record<Category, string>>;
  sponsor: (Sponsorship & { name: string }) | null;
  outfit: Outfit;
  highContrast: boolean;
  reducedMotion: boolean;
  /** What `?debug` and `?quality` say. */
  debug: string | null;
  quality?: number;
}

/** Another run on the same deal, drawn beside the one being played. In Showdown it is the rival. */
export interface Ghost {
  name: string;
  inputs: RoundInputs[];
}

/** A game in progress, as far as it has been played. */
export interface Checkpoint {
  replay: string;
  /** With the one that going on from here counts as. */
  pauses: number;
}

interface Person {
  by: 'person';
  setup: Setup;
  controlsHint: string;
  /** The catcher is moved by a drag, and not by holding a key or a side. */
  isDragged?: boolean;
  /** The first-time hints that this player needs no more. */
  hintsSeen?: string[];
  /** Report where the next drop is, for a player who goes by ear. */
  wantsDropCues?: boolean;
  /** Broadcast the game to this browser's other windows under this id. */
  liveId?: string;
  /** Goes on from here, after a countdown unless it `staysPaused`. */
  from?: Checkpoint & { staysPaused: boolean };
}

/** An event's own pictures, by category or as `sponsor`. */
export type Pictures = Partial<Record<string, ImageBitmap>>;

interface Recording extends Replay {
  by: 'replay';
  /** Of whoever played it. */
  name?: string;
  /** Starts this many ticks of play in. */
  from?: number;
  paused?: boolean;
}

export type StageSource = { ghost?: Ghost } & (
  | Person
  | { by: 'bot'; setup: Setup; bot: BotName }
  | Recording
  /** Follows the game that another window is broadcasting under `liveId`. */
  | { by: 'broadcast'; setup: Setup; liveId: string }
);

/** `tap` is a point on the field, as shares of its width and height. */
export interface ActCommand {
  type: 'act';
  kind: number;
  target?: number;
  tap?: [number, number];
}

export type Command =
  | ActCommand
  | { type: 'look'; look: Look }
  | { type: 'words'; words: StageWords }
  | { type: 'pictures'; pictures: Pictures }
  | { type: 'resize'; width: number; height: number }
  | { type: 'start'; startId: number; source: StageSource; speed: number }
  | { type: 'speed'; speed: number }
  /** `side` is 1 for the second player of a split screen. */
  | { type: 'hold'; move: Move; side?: Side }
  /** `by` is a share of the field's width. */
  | { type: 'drag'; by: number; isNewGrip?: boolean; side?: Side }
  /** An excused pause is the device's doing, and does not count against a prize. */
  | { type: 'pause'; isExcused?: boolean }
  | { type: 'resume' | 'skipCard' | 'stop' };

export interface FinishedGame {
  replay: string;
  facts: GameFacts;
  results: RoundResult[];
  pauses: number;
}

export interface StageReport {
  /** Echoes the `start` that it belongs to, so that a late one from a stopped game is ignored. */
  startId: number;
  status: Status;
  cues: Cue[];
  /** Sent on the last tick of play, ahead of the last card, so that the run is stored at once. */
  finished?: FinishedGame;
  /** Sent with every catch, and about once a second, in a person's game. */
  checkpoint?: Checkpoint;
}

export interface StageInit {
  canvas: OffscreenCanvas;
  fontUrl: string;
}
