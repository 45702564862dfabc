import { formatNumber, plural } from '$lib/core/format';
import { powerUpText } from './power-up-text';
import { TICKS_PER_SECOND, type Agent, type Character, type Mode } from './rules/constants';
import type { ModeRules } from './rules/mode-rules';
import { newestRules, type Ruleset } from './rules/ruleset';
import type { Sponsorship } from './rules/setup';
import { formatMoney } from './subjects/money';
import { say, subjectWords } from './subjects/words';
import { goal, whatScores } from './title-text';

const secondsIn = (ticks = 0): string => formatNumber(ticks / TICKS_PER_SECOND);

function lowestPrice({ categories }: ModeRules): string {
  const dealt = Object.values(categories).filter(({ share }) => share > 0);
  return formatMoney(Math.min(...dealt.map(({ minPrice }) => minPrice)));
}

const showdownLines = (): [string, string] => [
  say('showdownGoal'),
  'What you don’t spend, you keep.'
];

export const CHARACTER_NAMES: Record<Character, string> = /* @wc-ignore */ {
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
  classic: {
    get name() {
      return 'Classic';
    },
    rule: () => goal(),
    intro: () => [goal(), whatScores()]
  },
  showdown: {
    get name() {
      return 'Showdown';
    },
    rule: () => showdownLines().join(' '),
    intro: () => showdownLines()
  },
  arcade: {
    get name() {
      return 'Arcade';
    },
    rule: () => say('arcadeRule'),
    intro: () => [goal(), say('arcadeTip')]
  },
  coop: {
    get name() {
      return 'Co-op';
    },
    rule: ({ hold }) =>
      `Two players, one device. One steers; the other has ${secondsIn(hold?.ticks)} s to buy or reject each catch.`,
    intro: ({ hold }) => [
      'One steers. The other decides.',
      `Wait to buy. Rejecting costs ${secondsIn(hold?.rejectionTicks)} s.`
    ]
  },
  survival: {
    get name() {
      return 'Survival';
    },
    rule: () => 'Rounds get tighter and faster until you fail one.',
    intro: () => [goal(), 'One failed round ends it.']
  },
  eco: {
    get name() {
      return say('ecoName');
    },
    rule: ({ cost }) => say('ecoRule', { amount: cost?.perSecond ?? 0 }),
    intro: ({ cost }) => [
      'Catch 5 cheap items, fast.',
      `Each second costs ${formatMoney(cost?.perSecond ?? 0)}. Lowest wins.`
    ]
  },
  perfect: {
    get name() {
      return 'Perfect Efficiency';
    },
    rule: () => 'Five items must use up the budget exactly.',
    intro: () => ['Catch 5 items. Spend it all.', 'Only exactly 0 left clears.']
  },
  pistol: {
    get name() {
      return say('pistolName');
    },
    rule: () => say('pistolRule'),
    intro: () => [goal(), say('pistolTip')]
  },
  premium: {
    get name() {
      return say('premiumName');
    },
    rule: (rules) => `Big budgets, but nothing costs less than ${lowestPrice(rules)}.`,
    intro: (rules) => [goal(), `Nothing under ${lowestPrice(rules)}.`]
  }
};

export const OTHER_MODES = (Object.keys(MODE_TEXT) as Mode[]).filter((mode) => mode !== 'classic');

interface AgentWording {
  name: string;
  ability: string;
  help(rules: ModeRules): string;
}

export function agentText(agent: Agent): AgentWording {
  const { name, ability, help } = subjectWords().agents[agent];
  return {
    name,
    ability,
    help: ({ arcade }) => help(secondsIn(arcade?.slow.ticks))
  };
}

/** Each sponsor setting has boards of its own, so the name tells them apart. */
function giftsName(rules: ModeRules, { rate, reward, points }: Sponsorship): string {
  return reward === 'points'
    ? plural(points, ['{rate}% gifts of # point', '{rate}% gifts of # points'], { rate })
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
