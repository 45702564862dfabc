import { comboFactsOf, comboLabel } from '$lib/thrifty/catch-news';
import { combosMet } from '$lib/thrifty/rules/combos';
import { px, SLOT_COUNT, TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';
import { dropY } from '$lib/thrifty/rules/field';
import { gearOf, letsItemsPass, type ItemDrop, type Round } from '$lib/thrifty/rules/round';
import { formatMoney } from '$lib/thrifty/subjects/money';
import type { GameRunner } from './game-runner';
import { filled, type StageWords } from './words';

export type HintName = 'move' | 'price' | 'combo';
type ItemHintName = Exclude<HintName, 'move'>;

/** A hint that falls beside an item. */
export interface ItemHint {
  name: ItemHintName;
  item: ItemDrop;
  text: string;
  /** In seconds. */
  age: number;
}

/** A hint keeps above what a catch says, and below any banner at the top of the field. */
export const HINT_BOTTOM = px(445);
const TOP = px(50);
const BELOW_BANNER = px(170);
const READING_TICKS = 1.5 * TICKS_PER_SECOND;

const emptySlots = (round: Round): number => SLOT_COUNT - gearOf(round).length;

function priceText(round: Round, { price }: ItemDrop, words: StageWords): string | undefined {
  if (price === 0 || price > round.remaining) return undefined;
  const [cost, credits] = [price, round.remaining].map(formatMoney);
  return filled(words.priceHints[emptySlots(round)], cost, credits);
}

function comboText(round: Round, item: ItemDrop, words: StageWords): string | undefined {
  const { rules, remaining } = round;
  // It never points at an item that would leave too little for the other slots.
  if (rules.cost || rules.mustSpendAll || item.price * emptySlots(round) > remaining)
    return undefined;
  const facts = comboFactsOf(round);
  const met = combosMet(rules, facts);
  const bought = { ...facts, remaining: remaining - item.price, slots: [...facts.slots, item] };
  const combo = combosMet(rules, bought).find((one) => !met.includes(one));
  return combo && filled(words.comboHint, comboLabel(words, combo));
}

const TEXTS = { price: priceText, combo: comboText };

const itemsOn = (round: Round): ItemDrop[] =>
  round.falling.map((at) => round.drops[at]).filter((drop) => drop.kind === 'item');

/** Decides which of a first-time player's hints show. A `hinted` cue says that one has been used up. */
export class Hints {
  showsMove = false;
  onItem: ItemHint | undefined;
  private readonly seen: Set<string>;

  constructor(seen: string[]) {
    this.seen = new Set(seen);
  }

  advance(runner: GameRunner, seconds: number, words: StageWords): void {
    const { round } = runner.game;
    const hasMoved = round.catcherX !== round.rules.field.width / 2;
    if (hasMoved || round.outcome) this.useUp('move', runner);
    this.showsMove = runner.phase === 'play' && !this.seen.has('move');

    if (this.onItem) this.onItem = this.followed(this.onItem, round, seconds, words);
    else if (runner.isLive && runner.speed === 1) this.onItem = this.next(round, words);
    if (this.onItem) this.useUp(this.onItem.name, runner);
  }

  private useUp(hint: HintName, { cues }: GameRunner): void {
    if (!this.seen.has(hint)) cues.push({ type: 'hinted', hint });
    this.seen.add(hint);
  }

  /** Its figures follow the game, and it goes once it is no longer true. */
  private followed(
    hint: ItemHint,
    round: Round,
    seconds: number,
    words: StageWords
  ): ItemHint | undefined {
    const { name, item, age } = hint;
    const isFalling = itemsOn(round).includes(item) && dropY(round, item) < HINT_BOTTOM;
    const text = isFalling && !round.outcome && TEXTS[name](round, item, words);
    return text ? { name, item, text, age: age + seconds } : undefined;
  }

  private next(round: Round, words: StageWords): ItemHint | undefined {
    const name = (['price', 'combo'] as const).find((one) => !this.seen.has(one));
    if (!name || letsItemsPass(round)) return undefined;
    const hasBanner = name === 'price' || emptySlots(round) === 1;
    const highest = hasBanner ? BELOW_BANNER : TOP;
    const lowest = HINT_BOTTOM - round.spec.fall * READING_TICKS;
    for (const item of itemsOn(round)) {
      const y = dropY(round, item);
      const text = y >= highest && y <= lowest && TEXTS[name](round, item, words);
      if (text) return { name, item, text, age: 0 };
    }
    return undefined;
  }
}
