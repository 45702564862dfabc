import type { Layer } from '$lib/core/art';
import { agentJersey } from '$lib/thrifty/art/agents';
import type { Game } from '$lib/thrifty/rules/game';
import type { ItemDrop, Round } from '$lib/thrifty/rules/round';
import { intentFor } from './aim';
import type { Cue } from './game-runner';
import { drawAim, drawBehindAgent, showAbility } from './draw/arcade';
import { drawHeld, showRejection } from './draw/coop';
import type { Effects } from './draw/effects';
import type { DrawStep, Frame } from './draw/frame';
import { ghostOf } from './draw/ghost';
import type { Look, StageSource } from './protocol';
import type { StageWords } from './words';

/** What a ghost or a mode adds to the stage. A plain game of Classic has none, and loads none. */
export interface StageExtension {
  hasIntro?: boolean;
  /** In place of the player's own. */
  jersey?(round: Round): Layer[] | undefined;
  /** The round to draw, where that is not the game's own. */
  shownRound?(game: Game): Round;
  behindCatcher?: DrawStep;
  /** Draws on a falling item, with the origin at its centre. */
  markItem?(frame: Frame, item: ItemDrop, round: Round): void;
  overDrops?: DrawStep;
  react(cue: Cue, game: Game, effects: Effects, look: Look, words: StageWords): void;
  /** The field does nothing in answer to a cue but what `react` does. */
  reactsAlone?: boolean;
  intentFor?: typeof intentFor;
  /** For a split screen: what draws the field on the right. */
  secondField?: StageExtension;
}

export function extensionFor({ by, setup, ghost }: StageSource): StageExtension {
  const { mode } = setup.options;
  const drawGhost =
    ghost &&
    ghostOf({ ...setup, options: { ...setup.options, roundLimit: ghost.inputs.length } }, ghost);
  return {
    // Someone who plays Classic learns from the hints instead.
    hasIntro: by !== 'person' || mode !== 'classic',
    jersey: ({ rules, agent }) => rules.arcade && agentJersey(agent),
    behindCatcher(frame, game) {
      drawGhost?.(frame, game);
      drawBehindAgent(frame, game.round, game.inputs.at(-1)?.moves.at(-1) ?? 0);
    },
    overDrops(frame, { round }) {
      if (by === 'person') drawAim(frame, round);
      drawHeld(frame, round);
    },
    react(cue, { round }, effects, look, words) {
      if (cue.type === 'ability') showAbility(effects, round, cue, words);
      else if (cue.type === 'rejected') showRejection(effects, round, cue.drop, look.gear, words);
      else if (cue.type === 'held') effects.bounce = 1;
    },
    intentFor
  };
}
