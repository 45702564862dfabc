import type { Words } from '$lib/thrifty/subjects/subject';

/** The default subject. Its pictures are in `art/`, because they come with the stage. */
export const esportsWords = (): Words => ({
  currency: /* @wc-include */ 'credits',
  mascot: 'Junie',
  categories: {
    weapon: 'Weapon',
    shield: 'Shield',
    utility: 'Utility',
    premium: 'Premium',
    bonus: 'Bonus'
  },
  slots: ['P1', 'P2', 'P3', 'P4', 'P5'],
  rounds: {
    Pistol: 'Pistol',
    Eco: 'Eco',
    Bonus: 'Bonus',
    Force: 'Force',
    Championship: 'Championship',
    Overtime: 'Overtime',
    SpeedRun: 'Speed Run'
  },
  ranks: {
    ThriftMaster: 'Thrift Master',
    BudgetBoss: 'Budget Boss',
    SmartShopper: 'Smart Shopper',
    BargainHunter: 'Bargain Hunter',
    PennyPincher: 'Penny Pincher',
    BigSpender: 'Big Spender'
  },
  lines: {},
  agents: {
    jett: {
      name: 'Jett',
      ability: 'Dash',
      help: () => 'Dashes to the far edge, catching nothing on the way'
    },
    omen: { name: 'Omen', ability: 'Teleport', help: () => 'Teleports under a drop that you tap' },
    sage: {
      name: 'Sage',
      ability: /* @wc-context: ability */ 'Slow',
      help: (seconds) => `Halves the speed of near drops, and the clock, for ${seconds} s`
    },
    raze: { name: 'Raze', ability: 'Blast', help: () => 'Destroys a drop that you tap' }
  },
  sentences: ({ currency, amount, rate, perSecond, mascot, round, combo }) => ({
    cleared: 'Squad ready!',
    balancedCombo: 'Balanced Loadout',
    slots: 'Squad',
    items: 'Gear',
    guide: `Fill five slots before the clock runs out. You score the gear’s value, the ${currency} that are left × ${rate}, and ${perSecond} for each second left.`,
    poster: `A jersey catches falling gear with price tags, while ${mascot} cheers`,
    spent: `Total ${currency} spent`,
    values: 'Gear value',
    leftOver: `${amount} ${currency} left × ${rate}`,
    missedPerfect: `Round ${round} was ${amount} ${currency} from ${combo}, which needs exactly 0 left.`,
    missedThrifty: `Round ${round} was ${amount} ${currency} from ${combo}, which needs half the budget left.`,
    exactAdvice: `Leave a common price, such as ${amount}, for the last slot.`,
    showdownGoal: 'Better gear wins the round.',
    showdownPower: 'An item gives as much power as it costs.',
    arcadeRule: 'Pick an agent with an ability each round. Extra power-ups fall.',
    arcadeTip: 'Use your agent’s ability.',
    pickAgent: 'Pick an agent',
    abilityButton: 'In the round, the agent’s button uses the ability.',
    ecoName: 'Eco Speed Run',
    ecoRule: `One round. The ${currency} you spend, plus ${amount} a second: the lowest wins.`,
    pistolName: 'Pistol Only',
    pistolRule: 'No weapons or premiums, on much smaller budgets.',
    pistolTip: 'Small gear, small budget.',
    premiumName: 'Premium Rush',
    perfectAchievement: 'To the last credit',
    catcher: 'Jersey',
    usualCatcher: /* @wc-context: outfit */ 'Team',
    noGamesYet: 'No games yet. Your first one starts the chart and unlocks a jersey.'
  })
});
