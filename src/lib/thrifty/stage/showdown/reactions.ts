// What a field does in answer to each cue of a Showdown.
import { WHITE } from '$lib/core/art';
import { formatSigned } from '$lib/core/format';
import { DANGER } from '$lib/thrifty/art/power-ups';
import { RIVAL_COLOUR, VALUE_COLOURS } from '$lib/thrifty/art/rivals';
import { gearOf, type Gear, type Round } from '$lib/thrifty/rules/round';
import { roundOf, type Match } from '$lib/thrifty/rules/showdown/match';
import { comboOf, valueOf } from '$lib/thrifty/rules/showdown/power';
import type { MatchRound, Side } from '$lib/thrifty/rules/showdown/result';
import type { RoundEvent } from '$lib/thrifty/rules/step';
import {
  announcePowerUp,
  burstBust,
  burstCatch,
  GOLD,
  IMPACT_Y,
  throwConfetti
} from '$lib/thrifty/stage/draw/bursts';
import type { Effects } from '$lib/thrifty/stage/draw/effects';
import { CATCH_Y, toPixels, WIDTH } from '$lib/thrifty/stage/draw/pen';
import type { StageExtension } from '$lib/thrifty/stage/extension';
import type { Look } from '$lib/thrifty/stage/protocol';
import { filled, type StageWords } from '$lib/thrifty/stage/words';
import { formatMoney } from '$lib/thrifty/subjects/money';

const RISING = { motion: 'rise', seconds: 1.05 } as const;
const STAMP = { motion: 'stamp', seconds: 1.25 } as const;

type Bought = Extract<RoundEvent, { type: 'bought' }>;

function showCatch(
  effects: Effects,
  look: Look,
  words: StageWords,
  round: Round,
  { drop, slot, doubled }: Bought
): void {
  const x = toPixels(drop.x);
  const value = valueOf(drop);
  const colour = doubled ? GOLD : value === 'fair' ? WHITE : VALUE_COLOURS[value];
  burstCatch(effects, look, drop);
  const power = filled(words.power, formatSigned((round.slots[slot] as Gear).value));
  effects.captions.add({ ...RISING, text: power, x, y: IMPACT_Y - 62, size: 34, colour });
  const price = drop.price ? filled(words.paid, formatMoney(drop.price)) : words.paidNothing;
  effects.captions.add({ ...RISING, text: price, x, y: IMPACT_Y - 30, size: 24, colour: WHITE });

  const combo = comboOf(round.rules, gearOf(round));
  if (!combo) return;
  const { name, factor } = words.combos[combo];
  const text = `${name.toUpperCase()} ${factor}`;
  effects.captions.add({ text, y: 420, size: 28, colour: GOLD, motion: 'fly', seconds: 1.3 });
}

function showOwn(
  effects: Effects,
  look: Look,
  words: StageWords,
  round: Round,
  event: RoundEvent
): void {
  if (event.type === 'bought') return showCatch(effects, look, words, round, event);
  if (event.type === 'poweredUp') return announcePowerUp(effects, look, event.drop, words);
  if (event.type === 'overspent') {
    burstBust(effects, look, event.drop);
    effects.captions.add({
      ...STAMP,
      text: words.endings.bust.toUpperCase(),
      y: 400,
      size: 84,
      colour: DANGER
    });
    const text = filled(words.cost, formatMoney(event.drop.price), formatMoney(round.remaining));
    effects.captions.add({ ...STAMP, text, y: 462, size: 28, colour: WHITE });
  }
}

/** Small, so that it is not taken for the player's own. */
function showRival(effects: Effects, words: StageWords, round: Round, event: RoundEvent): void {
  if (event.type !== 'bought' && event.type !== 'overspent') return;
  const text =
    event.type === 'bought'
      ? formatSigned((round.slots[event.slot] as Gear).value)
      : words.endings.bust.toUpperCase();
  const at = { x: toPixels(round.catcherX), y: CATCH_Y + 44 };
  effects.captions.add({ ...RISING, ...at, text, size: 22, colour: RIVAL_COLOUR });
}

function showResult(
  effects: Effects,
  look: Look,
  words: StageWords,
  result: MatchRound,
  side: Side
): void {
  const { captions } = effects;
  const { winner, isThrifty } = result;
  if (winner !== side) {
    const text = winner === null ? words.tie : words.lost;
    return captions.add({ ...STAMP, text, y: 220, size: 52, colour: WHITE });
  }
  throwConfetti(effects, look);
  if (!isThrifty)
    return captions.add({ ...STAMP, text: words.won, y: 220, size: 64, colour: WHITE });

  const middle = { x: WIDTH / 2, y: 220 };
  effects.shake = 0.7;
  for (const delay of [0, 0.25, 0.5]) {
    effects.burst({ ...middle, kind: 'ring', count: 2, colours: [GOLD, WHITE], delay });
    effects.burst({ ...middle, kind: 'coin', count: 50, speed: 1100, delay });
  }
  captions.add({ ...STAMP, ...middle, text: words.wonThriftily, size: 100, colour: GOLD });
  const text = filled(words.wonForLess, formatMoney(Math.abs(result.spent - result.rivalSpent)));
  captions.add({ text, y: 310, size: 32, colour: GOLD, motion: 'fly', seconds: 1.1, delay: 0.15 });
}

/** For the field of `side`, on which the other side shows as a ghost or not at all. */
export function reactionsOf(side: Side, showsRival: boolean): StageExtension['react'] {
  return (cue, game, effects, look, words) => {
    const match = game as Match;
    if (cue.type === 'roundStarted') effects.clear();
    else if (cue.type === 'roundEnded')
      showResult(effects, look, words, cue.result as MatchRound, side);
    else if (cue.type !== 'rivalDid') {
      if (side === 0) showOwn(effects, look, words, match.round, cue as RoundEvent);
    } else if (side === 1) showOwn(effects, look, words, roundOf(match, 1), cue.event);
    else if (showsRival) showRival(effects, words, match.rivalRound, cue.event);
  };
}
