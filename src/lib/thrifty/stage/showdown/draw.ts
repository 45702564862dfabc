import { INK, WHITE } from '$lib/core/art';
import { catcherOutline, CHEST_Y } from '$lib/thrifty/art/jersey';
import { RIVAL_COLOUR, sideJerseys, VALUE_COLOURS } from '$lib/thrifty/art/rivals';
import { CHARACTER_NAMES } from '$lib/thrifty/mode-text';
import type { Game } from '$lib/thrifty/rules/game';
import type { ItemDrop, Round } from '$lib/thrifty/rules/round';
import { roundOf, type Match } from '$lib/thrifty/rules/showdown/match';
import { valueOf } from '$lib/thrifty/rules/showdown/power';
import type { Side } from '$lib/thrifty/rules/showdown/result';
import { characterOf } from '$lib/thrifty/rules/versions/v2/house';
import type { DrawStep, Frame } from '$lib/thrifty/stage/draw/frame';
import { CATCH_Y, toPixels, WIDTH, write } from '$lib/thrifty/stage/draw/pen';
import type { StageExtension } from '$lib/thrifty/stage/extension';
import type { StageSource } from '$lib/thrifty/stage/protocol';
import { priceText } from '$lib/thrifty/subjects/money';
import { reactionsOf } from './reactions';
import { isSplit } from './rival';

const NAME_WIDTH = 130;
const TAG_Y = -50;
/** They point up and down, so that neither colour nor reading is needed. */
const TAG_SHAPES = {
  bargain: 'M-46-12h36L0-20l10 8h36v24h-92z',
  ripOff: 'M-46-12h92v24H10L0 20l-10-8h-36z'
};

function valueMarker(): StageExtension['markItem'] {
  const shapes = { bargain: new Path2D(TAG_SHAPES.bargain), ripOff: new Path2D(TAG_SHAPES.ripOff) };
  return ({ pen, words }: Frame, item: ItemDrop, round: Round): void => {
    const value = valueOf(item);
    if (value === 'fair' || item.price > round.remaining) return;
    pen.translate(0, TAG_Y);
    pen.fillStyle = VALUE_COLOURS[value];
    pen.fill(shapes[value]);
    write(pen, words?.[value] ?? '', 0, 1, { size: 19, colour: INK, maxWidth: 86 });
  };
}

/** The rival's catcher, see-through, on the player's own field. */
function rivalGhost(name?: string): DrawStep {
  const shirt = new Path2D(catcherOutline());
  return ({ pen, words }, game) => {
    const { catcherX, remaining, outcome } = (game as Match).rivalRound;
    // Until the round begins it stands exactly where the player does.
    if (game.rivalInputs?.at(-1)?.moves.length === 0) return;
    const x = toPixels(catcherX);
    const strength = outcome ? 0.45 : 1;
    pen.save();
    pen.translate(x, CATCH_Y);
    pen.fillStyle = pen.strokeStyle = RIVAL_COLOUR;
    pen.globalAlpha = 0.25 * strength;
    pen.fill(shirt);
    pen.globalAlpha = 0.9 * strength;
    pen.lineWidth = 2.5;
    pen.stroke(shirt);
    write(pen, priceText(remaining), 0, CHEST_Y, { size: 19, colour: WHITE, maxWidth: 47 });
    const inView = Math.max(NAME_WIDTH / 2, Math.min(WIDTH - NAME_WIDTH / 2, x)) - x;
    const lettering = { size: 19, colour: RIVAL_COLOUR, outline: 5, maxWidth: NAME_WIDTH - 8 };
    write(pen, name ?? words?.rival ?? '', inView, -16, lettering);
    pen.restore();
  };
}

/** Once a side is done, its field shows the drops that the other side can still catch. */
function shownRoundOf(side: Side, showsRival: boolean): (game: Game) => Round {
  return (game) => {
    const own = roundOf(game as Match, side);
    const rival = (game as Match).rivalRound;
    if (!own.outcome || !showsRival || rival.fallClock <= own.fallClock) return own;
    return { ...own, fallClock: rival.fallClock, falling: rival.falling };
  };
}

export function matchExtension(source: StageSource): StageExtension {
  const markItem = valueMarker();
  const fieldOf = (side: Side, showsRival: boolean): StageExtension => ({
    markItem,
    shownRound: shownRoundOf(side, showsRival),
    reactsAlone: true,
    react: reactionsOf(side, showsRival)
  });
  if (isSplit(source)) {
    const jerseys = sideJerseys();
    const right = { ...fieldOf(1, false), jersey: () => jerseys[1] };
    return { ...fieldOf(0, false), jersey: () => jerseys[0], secondField: right };
  }
  const { setup, ghost } = source;
  const isHouse = setup.options.rival !== 'player';
  const name = isHouse ? CHARACTER_NAMES[characterOf(setup)] : ghost?.name;
  return { ...fieldOf(0, true), behindCatcher: rivalGhost(name) };
}
