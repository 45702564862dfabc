import type { Game } from '$lib/thrifty/rules/game';
import type { Look } from '$lib/thrifty/stage/protocol';
import type { StageWords } from '$lib/thrifty/stage/words';
import type { Effects } from './effects';
import type { Pen } from './pen';
import type { Sprites } from './sprites';

/** Something drawn behind the catcher, frame by frame. */
export type DrawStep = (frame: Frame, game: Game) => void;

/** What every part of the picture needs in order to draw itself. */
export interface Frame {
  pen: Pen;
  sprites: Sprites;
  look: Look;
  /** Both are missing until they have loaded. */
  effects?: Effects;
  words?: StageWords;
  /** Seconds since the game began, and since the last frame. */
  time: number;
  seconds: number;
}
