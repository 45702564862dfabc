import type { RoundResult, ScoreLine } from './rules/score';
import { SLOT_COUNT, TUNING, type Combo } from './rules/tuning';

// The words for the rules. Their numbers come from the tuning table, so the two cannot disagree.

const { comboTenths, comboNeeds } = TUNING;

export interface Wording {
  name: string;
  /** Fits on a falling power-up or a light in the HUD. */
  short: string;
  help: string;
}

export const COMBO_TEXT: Record<Combo, Wording> = {
  perfect: { name: 'Perfect Budget', short: 'Perfect', help: 'Exactly 0 left' },
  balanced: {
    name: 'Balanced Loadout',
    short: 'Balanced',
    help: `${comboNeeds.categories} or more kinds`
  },
  specialist: {
    name: 'Specialist',
    short: 'Specialist',
    help: `${comboNeeds.ofOneCategory} or more of a kind`
  },
  speed: { name: 'Speed Demon', short: 'Speed', help: `${comboNeeds.seconds} s or more left` },
  thrifty: { name: 'Thrifty', short: 'Thrifty', help: 'Half the budget left' }
};

const OUTCOME_TEXT = { cleared: 'Squad ready!', bust: 'Bust!', timeout: 'Time’s up!' };

/** A full squad that is no clear has credits left over, in Perfect Efficiency. */
export const isInexact = ({ outcome, slots }: RoundResult): boolean =>
  outcome === 'timeout' && slots.length === SLOT_COUNT;

export const outcomeText = (result: RoundResult): string =>
  isInexact(result) ? 'Not exact!' : OUTCOME_TEXT[result.outcome];

export const comboFactor = (combo: Combo): string => `×${comboTenths[combo] / 10}`;

export const isCombo = (kind: ScoreLine['kind']): kind is Combo => kind in COMBO_TEXT;
