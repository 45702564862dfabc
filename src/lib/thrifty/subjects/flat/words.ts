import type { Words } from '$lib/thrifty/subjects/subject';

export const flatWords = (): Words => ({
  currency: /* @wc-include */ 'euros',
  mascot: 'Mango',
  categories: { weapon: 'Bed', shield: 'Fridge', utility: 'Desk', premium: 'Sofa', bonus: 'Plant' },
  slots: ['1', '2', '3', '4', '5'],
  rounds: {
    Pistol: 'Moving Day',
    Eco: 'Settling In',
    Bonus: 'Rent Is Due',
    Force: 'Parents Visit',
    Championship: 'Housewarming',
    Overtime: 'One More Box',
    SpeedRun: 'Closing Time'
  },
  ranks: {
    S: 'Home Genius',
    A: 'Interior Pro',
    B: 'Clever Nester',
    C: 'Flea Market Fan',
    D: 'Box Dweller',
    F: 'Floor Sleeper'
  },
  lines: {
    firstRound: 'Our very own flat!',
    roundStart: 'Less money this time!',
    finalRound: 'The guests are coming!',
    cheap: 'What a find!',
    fair: 'That will fit.',
    dear: 'There goes the rent...',
    oneSlotLeft: 'One corner to go!',
    lowBudget: 'Mind the rent!',
    lowTime: 'The van is leaving!',
    cleared: 'Can I keep the box?',
    perfect: 'Not a coin too many!',
    bust: 'We can’t afford that!',
    timeout: 'The van has left.'
  },
  agents: {
    jett: {
      name: 'Pia',
      ability: /* @wc-context: ability */ 'Roll',
      help: () => 'Rolls the box to the far wall, catching nothing on the way'
    },
    omen: {
      name: 'Milo',
      ability: /* @wc-context: ability */ 'Shortcut',
      help: () => 'Pops up under a drop that you tap'
    },
    sage: {
      name: 'Edie',
      ability: 'Tea break',
      help: (seconds) => `Halves the speed of near drops, and the clock, for ${seconds} s`
    },
    raze: {
      name: 'Bruno',
      ability: /* @wc-context: ability */ 'Return',
      help: () => 'Sends a drop that you tap back to the shop'
    }
  },
  sentences: ({ currency, amount, rate, perSecond, mascot, round, combo }) => ({
    cleared: 'Moved in!',
    balancedCombo: 'Mix and Match',
    slots: 'Your flat',
    items: 'Furniture',
    guide: `Furnish five corners of your flat before the clock runs out. You score the furniture’s value, the ${currency} that are left × ${rate}, and ${perSecond} for each second left.`,
    poster: `A moving box catches falling furniture with price tags, while ${mascot} cheers`,
    spent: `Total ${currency} spent`,
    values: 'Furniture’s value',
    leftOver: `${amount} ${currency} left × ${rate}`,
    missedPerfect: `Round ${round} was ${amount} ${currency} from ${combo}, which needs exactly 0 left.`,
    missedThrifty: `Round ${round} was ${amount} ${currency} from ${combo}, which needs half the budget left.`,
    exactAdvice: `Leave a common price, such as ${amount}, for the last corner.`,
    showdownGoal: 'Better furniture wins the round.',
    showdownPower: 'An item gives as much power as it costs.',
    arcadeRule: 'Pick a helper with a trick each round. Extra power-ups fall.',
    arcadeTip: 'Use your helper’s trick.',
    pickAgent: 'Pick a helper',
    abilityButton: 'In the round, your helper’s button does the trick.',
    ecoName: 'Quick Move',
    ecoRule: `One round. The ${currency} you spend, plus ${amount} a second: the lowest wins.`,
    pistolName: 'Tiny Flat',
    pistolRule: 'Only the three cheaper kinds fall, on much smaller budgets.',
    pistolTip: 'Small flat, small budget.',
    premiumName: 'Penthouse',
    perfectAchievement: 'To the last coin',
    catcher: 'Moving box',
    usualCatcher: /* @wc-context: outfit */ 'Plain',
    noGamesYet: 'No games yet. Your first one starts the chart and unlocks a new box.'
  })
});
