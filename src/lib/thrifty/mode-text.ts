import { countOf, formatNumber } from '$lib/core/format';
import { powerUpText } from './power-up-text';
import { TICKS_PER_SECOND, type Agent, type Character, type Mode } from './rules/constants';
import type { ModeRules } from './rules/mode-rules';
import { newestRules, type Ruleset } from './rules/ruleset';
import type { Sponsorship } from './rules/setup';
import { GOAL, WHAT_SCORES } from './title-text';

const secondsIn = (ticks = 0): number => ticks / TICKS_PER_SECOND;

function lowestPrice({ categories }: ModeRules): string {
  const dealt = Object.values(categories).filter(({ share }) => share > 0);
  return formatNumber(Math.min(...dealt.map(({ minPrice }) => minPrice)));
}

const SHOWDOWN_LINES: [string, string] = [
  'Better gear wins the round.',
  'What you don’t spend, you keep.'
];

export const CHARACTER_NAMES: Record<Character, string> = {
  spender: 'Rex',
  saver: 'Hazel',
  reader: 'Otto'
};

interface ModeWording {
  name: string;
  rule(rules: ModeRules): string;
  /** Two short lines for the field, as round 1 opens. */
  intro(rules: ModeRules): [goal: string, tip: string];
}

/** In the order that the modes are offered. */
export const MODE_TEXT: Record<Mode, ModeWording> = {
  classic: { name: 'Classic', rule: () => GOAL, intro: () => [GOAL, WHAT_SCORES] },
  showdown: {
    name: 'Showdown',
    rule: () => SHOWDOWN_LINES.join(' '),
    intro: () => SHOWDOWN_LINES
  },
  arcade: {
    name: 'Arcade',
    rule: () => 'Pick an agent with an ability each round. Extra power-ups fall.',
    intro: () => [GOAL, 'Use your agent’s ability.']
  },
  coop: {
    name: 'Co-op',
    rule: ({ hold }) =>
      `Two players, one device. One steers; the other has ${secondsIn(hold?.ticks)} s to buy or reject each catch.`,
    intro: ({ hold }) => [
      'One steers. The other decides.',
      `Wait to buy. Rejecting costs ${secondsIn(hold?.rejectionTicks)} s.`
    ]
  },
  survival: {
    name: 'Survival',
    rule: () => 'Rounds get tighter and faster until you fail one.',
    intro: () => [GOAL, 'One failed round ends it.']
  },
  eco: {
    name: 'Eco Speed Run',
    rule: ({ cost }) =>
      `One round. Credits spent plus ${cost?.perSecond} a second: the lowest wins.`,
    intro: ({ cost }) => [
      'Catch 5 cheap items, fast.',
      `Each second costs ${cost?.perSecond}. Lowest wins.`
    ]
  },
  perfect: {
    name: 'Perfect Efficiency',
    rule: () => 'Five items must use up the budget exactly.',
    intro: () => ['Catch 5 items. Spend it all.', 'Only exactly 0 left clears.']
  },
  pistol: {
    name: 'Pistol Only',
    rule: () => 'No weapons or premiums, on much smaller budgets.',
    intro: () => [GOAL, 'Small gear, small budget.']
  },
  premium: {
    name: 'Premium Rush',
    rule: (rules) => `Big budgets, but nothing costs less than ${lowestPrice(rules)}.`,
    intro: (rules) => [GOAL, `Nothing under ${lowestPrice(rules)}.`]
  }
};

export const OTHER_MODES = (Object.keys(MODE_TEXT) as Mode[]).filter((mode) => mode !== 'classic');

interface AgentWording {
  name: string;
  ability: string;
  help(rules: ModeRules): string;
}

export const AGENT_TEXT: Record<Agent, AgentWording> = {
  jett: {
    name: 'Jett',
    ability: 'Dash',
    help: () => 'Dashes to the far edge, catching nothing on the way'
  },
  omen: { name: 'Omen', ability: 'Teleport', help: () => 'Teleports under a drop that you tap' },
  sage: {
    name: 'Sage',
    ability: 'Slow',
    help: ({ arcade }) =>
      `Halves the speed of near drops, and the clock, for ${secondsIn(arcade?.slow.ticks)} s`
  },
  raze: { name: 'Raze', ability: 'Blast', help: () => 'Destroys a drop that you tap' }
};

/** Each sponsor setting has boards of its own, so the name tells them apart. */
function giftsName(rules: ModeRules, { rate, reward, points }: Sponsorship): string {
  return reward === 'points'
    ? `${rate}% gifts of ${countOf(points, 'point')}`
    : `${rate}% gifts of ${powerUpText(rules)[reward].name}`;
}

/** A mode and its options, as a list of labels: "Classic + Assist". */
export function rulesetName(rules: Ruleset): string {
  const { mode, assist, sponsor, version, rival } = rules;
  const { name } = MODE_TEXT[mode];
  const labels = [rival && rival !== 'player' ? `${name} against ${CHARACTER_NAMES[rival]}` : name];
  if (assist) labels.push('Assist');
  if (sponsor) labels.push(giftsName(rules, sponsor));
  if (version !== newestRules(mode).version) labels.push(`rules of version ${version}`);
  return labels.join(' + ');
}

/** A failed Eco Speed Run has no cost to show. */
export function scoreText({ cost }: ModeRules, score: number): string {
  return score === cost?.unranked ? 'Unranked' : formatNumber(score);
}
