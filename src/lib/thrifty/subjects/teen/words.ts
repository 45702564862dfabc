import type { Words } from '$lib/thrifty/subjects/subject';

export const teenWords = (): Words => ({
  currency: /* @wc-include */ 'euros',
  mascot: 'Mango',
  categories: {
    weapon: 'Cinema',
    shield: 'Pizza',
    utility: 'Bus fare',
    premium: 'T-shirt',
    bonus: 'Sweets'
  },
  slots: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri'],
  rounds: {
    Pistol: 'Pocket Money',
    Eco: 'School Trip',
    Bonus: 'Party Week',
    Force: 'Funfair',
    Championship: 'Holidays',
    Overtime: 'One More Week',
    SpeedRun: 'Lunch Break'
  },
  ranks: {
    S: 'Money Legend',
    A: 'Super Saver',
    B: 'Week Planner',
    C: 'Deal Spotter',
    D: 'Impulse Buyer',
    F: 'Broke by Tuesday'
  },
  lines: {
    firstRound: 'Pocket money day!',
    roundStart: 'A tighter week!',
    finalRound: 'School’s out!',
    cheap: 'Nice deal!',
    fair: 'Fair enough.',
    dear: 'Want it, or need it?',
    oneSlotLeft: 'Nearly the weekend!',
    lowBudget: 'Make it last!',
    lowTime: 'The shops are closing!',
    cleared: 'Hello, weekend!',
    perfect: 'Not a coin too many!',
    bust: 'Card declined!',
    timeout: 'The shops have closed.'
  },
  agents: {
    jett: {
      name: 'Kit',
      ability: 'Skate',
      help: () => 'Skates to the far kerb, catching nothing on the way'
    },
    omen: {
      name: 'Noor',
      ability: /* @wc-context: ability */ 'Shortcut',
      help: () => 'Pops up under a drop that you tap'
    },
    sage: {
      name: 'Theo',
      ability: 'Chill',
      help: (seconds) => `Halves the speed of near drops, and the clock, for ${seconds} s`
    },
    raze: {
      name: 'Zoe',
      ability: /* @wc-context: ability */ 'Skip',
      help: () => 'Swipes away a drop that you tap'
    }
  },
  sentences: ({ currency, amount, rate, perSecond, mascot, round, combo }) => ({
    cleared: 'Week sorted!',
    balancedCombo: 'Bit of Everything',
    slots: 'Your week',
    items: 'Things to buy',
    guide: `Buy one thing for each school day before the clock runs out. You score their value × 100, the ${currency} that are left × ${rate}, and ${perSecond} for each second left.`,
    poster: `A backpack catches falling treats with price tags, while ${mascot} cheers`,
    spent: `Total ${currency} spent × 100`,
    values: 'Their value × 100',
    leftOver: `${amount} ${currency} left × ${rate}`,
    missedPerfect: `Round ${round} was ${amount} ${currency} from ${combo}, which needs exactly 0 left.`,
    missedThrifty: `Round ${round} was ${amount} ${currency} from ${combo}, which needs half the budget left.`,
    exactAdvice: `Leave a common price, such as ${amount}, for Friday.`,
    showdownGoal: 'The better week wins the round.',
    showdownPower: 'An item gives its price × 100 in power.',
    arcadeRule: 'Pick a friend with a trick each round. Extra power-ups fall.',
    arcadeTip: 'Use your friend’s trick.',
    pickAgent: 'Pick a friend',
    abilityButton: 'In the round, your friend’s button does the trick.',
    ecoName: 'Quick Shop',
    ecoRule: `One round. The ${currency} you spend × 100, plus ${amount} a second: the lowest wins.`,
    pistolName: 'Small Change',
    pistolRule: 'Only the three cheaper kinds fall, on much smaller budgets.',
    pistolTip: 'Small treats, small budget.',
    premiumName: 'Birthday Money',
    perfectAchievement: 'To the last coin',
    catcher: 'Backpack',
    usualCatcher: /* @wc-context: outfit */ 'School',
    noGamesYet: 'No games yet. Your first one starts the chart and unlocks a new backpack.'
  })
});
