import { px, ticksFor } from '$lib/thrifty/rules/constants';
import type { ModeRules } from '$lib/thrifty/rules/mode-rules';
import { VERSION_1 } from '$lib/thrifty/rules/versions/v1/tables';

const { classic } = VERSION_1;

// The Multiplier is the only power-up. The others change the credits, which must stay a decision,
// or the speed of one side's drops, which would put the two sides out of step.
const powerUps = Object.fromEntries(
  Object.entries(classic.powerUps).map(([kind, { amount }]) => [
    kind,
    { amount, weight: kind === 'multiplier' ? 100 : 0 }
  ])
) as ModeRules['powerUps'];

const showdown: ModeRules = {
  ...classic,
  ranks: null,
  leadTicks: 0,
  powerUps,
  rounds: [3.5, 4, 4, 4.5, 5].map((fall) => ({
    name: '',
    budget: 3000,
    ticks: ticksFor(15),
    fall: px(fall),
    gap: ticksFor(0.8),
    powerUpShare: 4
  })),
  match: {
    cap: 5000,
    worths: [1, 1, 2, 2, 3],
    bargainPercent: 150,
    ripOffPercent: 50,
    headStartTicks: ticksFor(1),
    score: { perPoint: 2000, thrifty: 1000 }
  }
};

export const VERSION_2 = { showdown };
