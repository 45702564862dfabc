import { SLOT_COUNT, type Category, type Combo } from './rules/constants';
import type { ModeRules } from './rules/mode-rules';
import type { RoundResult, ScoreLine } from './rules/score';
import { say } from './subjects/words';

// The words for the rules take their numbers from the rules, so the two cannot disagree.

export interface Wording {
  name: string;
  /** Fits on a falling power-up or a light in the HUD. */
  short: string;
  help: string;
}

/** What it takes to name a drop: the rules, and the event's own names for the gear. */
export interface Naming {
  rules: ModeRules;
  itemName(category: Category): string;
}

export const COMBO_NAMES: Record<Combo, Omit<Wording, 'help'>> = {
  perfect: { name: 'Perfect Budget', short: 'Perfect' },
  balanced: {
    get name() {
      return say('balancedCombo');
    },
    short: 'Balanced'
  },
  specialist: { name: 'Specialist', short: 'Specialist' },
  speed: { name: 'Speed Demon', short: 'Speed' },
  thrifty: { name: 'Thrifty', short: 'Thrifty' }
};

export function comboText(rules: ModeRules, combo: Combo): Wording & { factor: string } {
  const { categories, ofOneCategory, seconds } = rules.comboNeeds;
  const help = {
    perfect: 'Exactly 0 left',
    balanced: `${categories} or more kinds`,
    specialist: `${ofOneCategory} or more of a kind`,
    speed: `${seconds} s or more left`,
    thrifty: 'Half the budget left'
  }[combo];
  return { ...COMBO_NAMES[combo], help, factor: `×${rules.comboTenths[combo] / 10}` };
}

const OUTCOME_TEXT = {
  get cleared() {
    return say('cleared');
  },
  bust: 'Bust!',
  timeout: 'Time’s up!'
};

/** A full squad that is no clear has credits left over, in Perfect Efficiency. */
export const isInexact = ({ outcome, slots }: RoundResult): boolean =>
  outcome === 'timeout' && slots.length === SLOT_COUNT;

export const outcomeText = (result: RoundResult): string =>
  isInexact(result) ? 'Not exact!' : OUTCOME_TEXT[result.outcome];

export const isCombo = (kind: ScoreLine['kind']): kind is Combo => kind in COMBO_NAMES;
