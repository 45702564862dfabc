import { formatMoney } from './subjects/money';
import { comboGaps, combosInReach, type ComboFacts } from './rules/combos';
import { SLOT_COUNT, type Combo } from './rules/constants';
import type { ModeRules } from './rules/mode-rules';
import { gearOf, wholeSecondsLeft, type Gear, type Round } from './rules/round';
import type { RoundResult } from './rules/score';
import { filled, type StageWords } from './stage/words';

const LAST_SECONDS = 3;

export interface CatchNews {
  /** A combo that the catch completed or brought nearer. */
  gain?: string;
  /** A combo that it put out of reach. */
  loss?: string;
}

export function comboFactsOf(round: Round): ComboFacts {
  const { spec, remaining } = round;
  return { budget: spec.budget, remaining, seconds: wholeSecondsLeft(round), slots: gearOf(round) };
}

export function comboLabel(words: StageWords, combo: Combo): string {
  const { short, factor } = words.combos[combo];
  return `${short} ${factor}`;
}

function gainOf(
  rules: ModeRules,
  before: ComboFacts,
  after: ComboFacts,
  words: StageWords
): string | undefined {
  const [was, is] = [comboGaps(rules, before), comboGaps(rules, after)];
  const [combo] = combosInReach(rules, after)
    .filter((one) => (one === 'balanced' || one === 'specialist') && is[one] < was[one])
    .sort((a, b) => is[a] - is[b]);
  if (!combo) return undefined;
  if (is[combo] === 0) return `${comboLabel(words, combo)}!`;
  const { categories, ofOneCategory } = rules.comboNeeds;
  const needed = combo === 'balanced' ? categories : ofOneCategory;
  return filled(words.comboStep, words.combos[combo].short, needed - is[combo], needed);
}

function lossOf(
  rules: ModeRules,
  before: ComboFacts,
  after: ComboFacts,
  words: StageWords
): string | undefined {
  const stillInReach = combosInReach(rules, after);
  const lost = combosInReach(rules, before).filter((one) => !stillInReach.includes(one));
  // Thrifty is the one that a price decides, so it is the one to hear about.
  const combo = lost.includes('thrifty') ? 'thrifty' : lost[0];
  return combo && filled(words.comboLost, words.combos[combo].short);
}

/** What the item just put in `slot` did to the combos. The last catch leaves that to the round's end. */
export function newsOfCatch(round: Round, slot: number, words: StageWords): CatchNews {
  const { rules, outcome, slots } = round;
  if (outcome || rules.cost) return {};
  const after = comboFactsOf(round);
  const item = slots[slot] as Gear;
  const others = after.slots.filter((gear) => gear !== item);
  const before = { ...after, remaining: after.remaining + item.price, slots: others };
  return { gain: gainOf(rules, before, after, words), loss: lossOf(rules, before, after, words) };
}

/** What to look for when one slot is empty, and otherwise nothing. */
export function lastSlotAdvice(round: Round, words: StageWords): string | undefined {
  const { rules, remaining } = round;
  const facts = comboFactsOf(round);
  if (round.outcome || facts.slots.length !== SLOT_COUNT - 1) return undefined;
  const credits = formatMoney(remaining);
  if (rules.mustSpendAll) return filled(words.spendAll, credits);
  if (remaining === 0) return words.onlyFree;
  return !rules.cost && combosInReach(rules, facts).includes('perfect')
    ? filled(words.spendForCombo, comboLabel(words, 'perfect'), credits)
    : filled(words.spendAtMost, credits);
}

export const isLastSecondClear = ({ outcome, seconds }: RoundResult): boolean =>
  outcome === 'cleared' && seconds < LAST_SECONDS;
