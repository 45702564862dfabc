// What the field does in answer to each cue.
import { WHITE } from '$lib/core/art';
import { formatDecimal } from '$lib/core/format';
import { DANGER } from '$lib/thrifty/art/power-ups';
import { isLastSecondClear, lastSlotAdvice, newsOfCatch } from '$lib/thrifty/catch-news';
import { px, TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { roundNumber, type Game } from '$lib/thrifty/rules/game';
import type { ItemDrop, Round } from '$lib/thrifty/rules/round';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Cue } from '$lib/thrifty/stage/game-runner';
import { nextToLand, type NearMiss } from '$lib/thrifty/stage/near-miss';
import type { Look } from '$lib/thrifty/stage/protocol';
import { filled, type StageWords } from '$lib/thrifty/stage/words';
import { formatMoney } from '$lib/thrifty/subjects/money';
import { isInexact } from '$lib/thrifty/text';
import {
  announcePowerUp,
  burstBust,
  burstCatch,
  GOLD,
  raise,
  throwConfetti,
  type Line
} from './bursts';
import type { Effects } from './effects';
import { CATCH_Y, toPixels, WIDTH } from './pen';
import { lightOf } from './scenery';

export { announcePowerUp, burstBust, burstCatch, throwConfetti };

const BANNER_SECONDS = 1.45;
const LAST_SLOT = 'lastSlot';
const BLOCK_WIDTH = 196;
const PINK = '#ff9aa6';
const MINT = '#7dffc4';

type Bought = Extract<Cue, { type: 'bought' }>;

function showOpening(
  effects: Effects,
  look: Look,
  words: StageWords,
  { spec }: Round,
  number: number
): void {
  const { captions } = effects;
  const stamp = { motion: 'stamp', seconds: BANNER_SECONDS } as const;
  const colour = lightOf(look, number);
  const budget = filled(words.budget, formatMoney(spec.budget));
  effects.clear();
  captions.add({
    ...stamp,
    text: filled(words.round, number),
    y: 168,
    size: 26,
    colour,
    motion: 'fly'
  });
  captions.add({
    ...stamp,
    text: (words.rounds[spec.name] ?? spec.name).toUpperCase(),
    y: 230,
    size: 62,
    colour: WHITE
  });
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

function showIntro({ captions }: Effects, [goal, tip]: [string, string]): void {
  const stamp = { motion: 'stamp', seconds: 4.4, delay: 0.3 } as const;
  captions.add({ ...stamp, text: goal, y: 62, size: 28, colour: WHITE });
  captions.add({ ...stamp, text: tip, y: 98, size: 24, colour: GOLD });
}

/** The next drop is about to fall through this space, and would hide the words. */
function raiseBesideNextDrop(effects: Effects, round: Round, x: number, lines: Line[]): void {
  const next = round.outcome ? undefined : nextToLand(round);
  const clearance = px(BLOCK_WIDTH / 2 + 38);
  // Near a wall the words are pushed inward, so it is where they will be that counts.
  const inset = px(BLOCK_WIDTH / 2);
  const middle = Math.max(inset, Math.min(round.rules.field.width - inset, x));
  const isInTheWay = next && Math.abs(next.x - middle) < clearance;
  if (!isInTheWay) return raise(effects, x, lines, BLOCK_WIDTH);
  const side = next.x < round.rules.field.width / 2 ? 1 : -1;
  raise(effects, next.x + side * clearance, lines, BLOCK_WIDTH);
}

function showLastSlot({ captions }: Effects, words: StageWords, advice: string): void {
  const shown = { group: LAST_SLOT, seconds: 1.6, delay: 0.2, colour: GOLD };
  captions.add({ ...shown, text: words.lastSlot, y: 84, size: 34, motion: 'fly' });
  captions.add({ ...shown, text: advice, y: 134, size: 26, motion: 'stamp', colour: WHITE });
}

/** Says what the item cost, what is left, and what it did to the combos. */
function showCatch(
  effects: Effects,
  look: Look,
  words: StageWords,
  cue: Bought,
  round: Round
): void {
  const { drop, doubled, slot } = cue;
  const x = round.rules.hold ? round.catcherX : drop.x;
  burstCatch(effects, look, { ...drop, x });
  if (round.remaining * 20 <= round.spec.budget && !round.outcome) effects.shake = 0.5;

  const { gain, loss } = newsOfCatch(round, slot, words);
  const note = doubled ? words.doubleValue : look.itemNames[drop.category];
  const lines = [
    { text: note, size: 22, colour: GOLD },
    { text: drop.price ? formatMoney(-drop.price) : words.free, size: 40, colour: WHITE },
    { text: filled(words.left, formatMoney(round.remaining)), size: 26, colour: MINT },
    { text: gain, size: 22, colour: GOLD },
    { text: loss, size: 22, colour: PINK }
  ];
  raiseBesideNextDrop(
    effects,
    round,
    x,
    lines.filter((line): line is Line => !!line.text)
  );

  const advice = lastSlotAdvice(round, words);
  if (advice) showLastSlot(effects, words, advice);
}

function showNearMiss(
  effects: Effects,
  words: StageWords,
  { drop, isDodge }: NearMiss,
  round: Round
): void {
  const colour = isDodge ? MINT : PINK;
  const side = Math.sign(drop.x - round.catcherX);
  const edge = round.catcherX + (side * round.rules.catcher.width) / 2;
  const graze = { x: toPixels(edge), y: CATCH_Y, aim: side * 0.7, spread: 0.5 };
  effects.burst({ ...graze, kind: 'spark', count: 22, colours: [colour, WHITE], speed: 560 });
  const text = isDodge ? words.dodged : words.justMissed;
  raiseBesideNextDrop(effects, round, drop.x, [{ text, size: 34, colour }]);
}

function showBust(
  effects: Effects,
  look: Look,
  words: StageWords,
  drop: ItemDrop,
  { remaining }: Round
): void {
  burstBust(effects, look, drop);
  const stamp = { motion: 'stamp', seconds: 1.4 } as const;
  const text = filled(words.cost, formatMoney(drop.price), formatMoney(remaining));
  const over = filled(words.tooMuch, formatMoney(drop.price - remaining));
  effects.captions.add({ ...stamp, text, y: 340, size: 28, colour: WHITE });
  effects.captions.add({
    text: over,
    y: 398,
    size: 32,
    colour: PINK,
    motion: 'fly',
    seconds: 1.15,
    delay: 0.25
  });
}

function showLastSecondClear(effects: Effects, words: StageWords, { ticksLeft }: Round): void {
  const seconds = formatDecimal(Math.floor((ticksLeft * 10) / TICKS_PER_SECOND) / 10, 1);
  const shown = { seconds: BANNER_SECONDS, colour: MINT };
  effects.shake = 0.6;
  effects.captions.add({ ...shown, text: words.justInTime, y: 76, size: 42, motion: 'fly' });
  effects.captions.add({
    ...shown,
    text: filled(words.toSpare, seconds),
    y: 136,
    size: 30,
    motion: 'stamp'
  });
  for (const x of [50, WIDTH - 50]) {
    effects.burst({ kind: 'ring', x, y: 76, count: 2, colours: [MINT, WHITE], delay: 0.15 });
    effects.burst({ kind: 'sparkle', x, y: 76, count: 20, speed: 480, delay: 0.15 });
  }
}

function showEnding(
  effects: Effects,
  look: Look,
  words: StageWords,
  result: RoundResult,
  round: Round
): void {
  const { outcome, combos } = result;
  const isCleared = outcome === 'cleared';
  effects.captions.dismiss(LAST_SLOT);
  effects.captions.add({
    text: words.endings[isInexact(result) ? 'inexact' : outcome].toUpperCase(),
    y: isCleared ? 200 : 262,
    size: outcome === 'bust' ? 112 : 64,
    colour: { cleared: WHITE, bust: DANGER, timeout: GOLD }[outcome],
    motion: 'stamp',
    seconds: BANNER_SECONDS
  });
  combos.forEach((combo, at) => {
    const { name, factor } = words.combos[combo];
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
  if (isLastSecondClear(result)) showLastSecondClear(effects, words, round);
}

export function react(
  effects: Effects,
  look: Look,
  words: StageWords,
  cue: Cue,
  game: Game,
  hasIntro = false
): void {
  const { round } = game;
  switch (cue.type) {
    case 'roundStarted': {
      const number = roundNumber(game.setup, cue.index);
      showOpening(effects, look, words, round, number);
      if (number === 1 && hasIntro) showIntro(effects, words.intro);
      return;
    }
    case 'bought':
      return showCatch(effects, look, words, cue, round);
    case 'nearMiss':
      return showNearMiss(effects, words, cue, round);
    case 'poweredUp':
    case 'rewarded':
      return announcePowerUp(effects, look, cue.drop, words);
    case 'overspent':
      return showBust(effects, look, words, cue.drop, round);
    case 'roundEnded':
      return showEnding(effects, look, words, cue.result, round);
  }
}
