import { formatNumber } from '$lib/core/format';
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

export const COMBO_NAMES: Record<Combo, Pick<Wording, 'name'>> = {
  perfect: {
    get name() {
      return 'Perfect Budget';
    }
  },
  balanced: {
    get name() {
      return say('balancedCombo');
    }
  },
  specialist: {
    get name() {
      return 'Specialist';
    }
  },
  speed: {
    get name() {
      return 'Speed Demon';
    }
  },
  thrifty: {
    get name() {
      return 'Thrifty';
    }
  }
};

export function comboText(rules: ModeRules, combo: Combo): Wording & { factor: string } {
  const { categories, ofOneCategory, seconds } = rules.comboNeeds;
  const [short, help] = {
    perfect: ['Perfect', 'Exactly 0 left'],
    balanced: ['Balanced', `${categories} or more kinds`],
    specialist: ['Specialist', `${ofOneCategory} or more of a kind`],
    speed: [/* @wc-context: combo */ 'Speed', `${seconds} s or more left`],
    thrifty: ['Thrifty', 'Half the budget left']
  }[combo];
  const factor = `×${formatNumber(rules.comboTenths[combo] / 10)}`;
  return { name: COMBO_NAMES[combo].name, short, help, factor };
}

export const endingText = (): Record<RoundResult['outcome'] | 'inexact', string> => ({
  cleared: say('cleared'),
  bust: 'Bust!',
  timeout: 'Time’s up!',
  inexact: 'Not exact!'
});

/** A full squad that is no clear has credits left over, in Perfect Efficiency. */
export const isInexact = ({ outcome, slots }: RoundResult): boolean =>
  outcome === 'timeout' && slots.length === SLOT_COUNT;

export const outcomeText = (result: RoundResult): string =>
  endingText()[isInexact(result) ? 'inexact' : result.outcome];

export const isCombo = (kind: ScoreLine['kind']): kind is Combo => kind in COMBO_NAMES;
