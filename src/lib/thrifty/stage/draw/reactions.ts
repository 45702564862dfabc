// What the field does in answer to each cue. It loads apart from the stage, and a game plays without it.
import { WHITE } from '$lib/core/art';
import { formatNumber } from '$lib/core/format';
import { DANGER } from '$lib/thrifty/art/power-ups';
import { roundNumber, type Game } from '$lib/thrifty/rules/game';
import type { ItemDrop, Round } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import type { Look } from '$lib/thrifty/stage/protocol';
import { comboText, outcomeText } from '$lib/thrifty/text';
import { lightOf } from './backdrop';
import { announcePowerUp, burstBust, burstCatch, GOLD, IMPACT_Y, throwConfetti } from './bursts';
import type { Effects } from './effects';
import { toPixels } from './pen';

export { announcePowerUp, burstBust, burstCatch, throwConfetti };
export { paintScenery } from './scenery';

const BANNER_SECONDS = 1.45;

function showOpening(effects: Effects, look: Look, { spec }: Round, number: number): void {
  const { captions } = effects;
  const stamp = { motion: 'stamp', seconds: BANNER_SECONDS } as const;
  const colour = lightOf(look, number);
  const budget = `Budget ${formatNumber(spec.budget)}`;
  effects.clear();
  captions.add({ ...stamp, text: `ROUND ${number}`, y: 168, size: 26, colour, motion: 'fly' });
  captions.add({ ...stamp, text: spec.name.toUpperCase(), y: 230, size: 62, colour: WHITE });
  captions.add({
    ...stamp,
    text: budget,
    y: 290,
    size: 36,
    colour: GOLD,
    seconds: 1.3,
    delay: 0.15
  });
}

function showIntro({ captions }: Effects, [goal, tip, controls]: string[]): void {
  const stamp = { motion: 'stamp', seconds: 4.4, delay: 0.3, colour: WHITE } as const;
  captions.add({ ...stamp, text: goal, y: 462, size: 28 });
  captions.add({ ...stamp, text: tip, y: 498, size: 24, colour: GOLD });
  captions.add({ ...stamp, text: controls, y: 552, size: 22 });
}

function showCatch(
  effects: Effects,
  look: Look,
  drop: ItemDrop,
  doubled: boolean,
  round: Round
): void {
  const x = round.rules.hold ? round.catcherX : drop.x;
  burstCatch(effects, look, { ...drop, x });
  if (round.remaining * 20 <= round.spec.budget && !round.outcome) effects.shake = 0.5;
  const rising = { x: toPixels(x), motion: 'rise', seconds: 0.95 } as const;
  const text = drop.price ? formatNumber(-drop.price) : 'FREE!';
  effects.captions.add({ ...rising, text, y: IMPACT_Y - 24, size: 38, colour: WHITE });
  const note = doubled ? 'DOUBLE VALUE' : look.itemNames[drop.category];
  if (note)
    effects.captions.add({ ...rising, text: note, y: IMPACT_Y - 62, size: 22, colour: GOLD });
}

function showBust(effects: Effects, look: Look, drop: ItemDrop, { remaining }: Round): void {
  burstBust(effects, look, drop);
  const text = `It cost ${formatNumber(drop.price)}. You had ${formatNumber(remaining)}.`;
  effects.captions.add({ text, y: 340, size: 28, colour: WHITE, motion: 'stamp', seconds: 1.4 });
}

function showEnding(effects: Effects, look: Look, result: RoundResult, round: Round): void {
  const { outcome, combos } = result;
  const isCleared = outcome === 'cleared';
  effects.captions.add({
    text: outcomeText(result).toUpperCase(),
    y: isCleared ? 200 : 262,
    size: outcome === 'bust' ? 112 : 64,
    colour: { cleared: WHITE, bust: DANGER, timeout: GOLD }[outcome],
    motion: 'stamp',
    seconds: BANNER_SECONDS
  });
  combos.forEach((combo, at) => {
    const { name, factor } = comboText(round.rules, combo);
    const delay = 0.1 + at * 0.12;
    effects.captions.add({
      text: `${name.toUpperCase()} ${factor}`,
      y: 284 + at * 56,
      size: 30,
      colour: GOLD,
      motion: 'fly',
      seconds: BANNER_SECONDS - delay,
      delay
    });
  });
  if (isCleared) throwConfetti(effects, look);
}

/** `intro` is what round 1 says as it opens. */
export function react(effects: Effects, look: Look, cue: Cue, game: Game, intro: string[]): void {
  const { round } = game;
  switch (cue.type) {
    case 'roundStarted': {
      const number = roundNumber(game.setup, cue.index);
      showOpening(effects, look, round, number);
      if (number === 1) showIntro(effects, intro);
      return;
    }
    case 'bought':
      return showCatch(effects, look, cue.drop, cue.doubled, round);
    case 'poweredUp':
    case 'rewarded':
      return announcePowerUp(effects, look, cue.drop, round.rules);
    case 'overspent':
      return showBust(effects, look, cue.drop, round);
    case 'roundEnded':
      return showEnding(effects, look, cue.result, round);
  }
}
