import { formatNumber } from '$lib/core/format';
import { partsOf } from './boards/ruleset';
import { tuningOf } from './rules/modes';
import type { Mode } from './rules/setup';
import { RULES_VERSION, TICKS_PER_SECOND, type Agent, type Tuning } from './rules/tuning';
import { GOAL, WHAT_SCORES } from './title-text';

export const currentTuning = (mode: Mode): Tuning => tuningOf(RULES_VERSION, mode);

const seconds = (ticks = 0): string => `${ticks / TICKS_PER_SECOND} s`;
const { cost } = currentTuning('eco');
const { hold } = currentTuning('coop');
const { arcade } = currentTuning('arcade');
const premiumFrom = formatNumber(currentTuning('premium').categories.weapon.minPrice);

interface ModeWording {
  name: string;
  rule: string;
  /** Two short lines for the field, as round 1 opens. */
  intro: [goal: string, tip: string];
}

export const MODE_TEXT: Record<Mode, ModeWording> = {
  classic: { name: 'Classic', rule: GOAL, intro: [GOAL, WHAT_SCORES] },
  arcade: {
    name: 'Arcade',
    rule: 'Pick an agent with an ability each round. Four more power-ups.',
    intro: [GOAL, 'Use your agent’s ability.']
  },
  coop: {
    name: 'Co-op',
    rule: `Two players, one device. One steers; the other has ${seconds(hold?.ticks)} to buy or reject each catch.`,
    intro: [
      'One steers. The other decides.',
      `Silence buys. Rejecting costs ${seconds(hold?.rejectionTicks)}.`
    ]
  },
  survival: {
    name: 'Survival',
    rule: 'Rounds get tighter and faster until you fail one.',
    intro: [GOAL, 'One failed round ends it.']
  },
  eco: {
    name: 'Eco Speed Run',
    rule: `One round. Credits spent plus ${cost?.perSecond} a second: the lowest wins.`,
    intro: ['Catch 5 cheap items, fast.', `Each second costs ${cost?.perSecond}. Lowest wins.`]
  },
  perfect: {
    name: 'Perfect Efficiency',
    rule: 'Five items must use up the budget exactly.',
    intro: ['Catch 5 items. Spend it all.', 'Only exactly 0 left clears.']
  },
  pistol: {
    name: 'Pistol Only',
    rule: 'No weapons or premiums, on much smaller budgets.',
    intro: [GOAL, 'Small gear, small budget.']
  },
  premium: {
    name: 'Premium Rush',
    rule: `Big budgets, but nothing costs less than ${premiumFrom}.`,
    intro: [GOAL, `Nothing under ${premiumFrom}.`]
  }
};

/** In the order that they are offered. */
export const OTHER_MODES = (Object.keys(MODE_TEXT) as Mode[]).filter((mode) => mode !== 'classic');

export const AGENT_TEXT: Record<Agent, { name: string; ability: string; help: string }> = {
  jett: {
    name: 'Jett',
    ability: 'Dash',
    help: 'Dashes to the far edge, catching nothing on the way'
  },
  omen: { name: 'Omen', ability: 'Teleport', help: 'Teleports under a drop that you tap' },
  sage: {
    name: 'Sage',
    ability: 'Slow',
    help: `Halves the speed of near drops, and the clock, for ${seconds(arcade?.slow.ticks)}`
  },
  raze: { name: 'Raze', ability: 'Blast', help: 'Destroys a drop that you tap' }
};

export function rulesetName(ruleset: string): string {
  const { mode, isAssisted, sponsor } = partsOf(ruleset);
  return [MODE_TEXT[mode].name, isAssisted && 'Assist', sponsor && 'gifts']
    .filter(Boolean)
    .join(' + ');
}

/** A failed Eco Speed Run has no cost to show. */
export function scoreText({ cost }: Tuning, score: number): string {
  return score === cost?.unranked ? 'Unranked' : formatNumber(score);
}
