// A worker has no catalogue, so the page sends it these. ui/play/stage-words.ts writes them.
import type { Agent, Combo, PowerUp } from '$lib/thrifty/rules/constants';
import type { RoundResult } from '$lib/thrifty/rules/score';
import type { Wording } from '$lib/thrifty/text';

type Phrase =
  | 'round'
  | 'budget'
  | 'lastSlot'
  | 'doubleValue'
  | 'free'
  | 'left'
  | 'dodged'
  | 'justMissed'
  | 'cost'
  | 'tooMuch'
  | 'justInTime'
  | 'toSpare'
  | 'bestBuy'
  | 'rejected'
  | 'unranked'
  | 'points'
  | 'gift'
  | 'comboStep'
  | 'comboLost'
  | 'spendAll'
  | 'onlyFree'
  | 'spendForCombo'
  | 'spendAtMost'
  | 'comboHint'
  | 'bargain'
  | 'ripOff'
  | 'rival'
  | 'power'
  | 'paid'
  | 'paidNothing'
  | 'tie'
  | 'lost'
  | 'won'
  | 'wonThriftily'
  | 'wonForLess';

/** All that a game draws as text. `{0}`, `{1}` and `{2}` stand for what only the stage knows. */
export interface StageWords extends Record<Phrase, string> {
  /** The id of the rules whose numbers are in them. */
  ruleset: string;
  /** Two lines for the field, as round 1 opens. */
  intro: [string, string];
  /** By the rules' name for the round. */
  rounds: Record<string, string>;
  endings: Record<RoundResult['outcome'] | 'inexact', string>;
  combos: Record<Combo, Wording & { factor: string }>;
  powerUps: Record<PowerUp, Wording>;
  abilities: Record<Agent, string>;
  /** What this event's sponsor gives, as it is written on the gift. */
  reward?: string;
  /** By how many slots are empty. */
  priceHints: string[];
}

export const filled = (phrase: string, ...values: (string | number)[]): string =>
  phrase.replace(/{(\d)}/g, (_, at) => String(values[at]));
