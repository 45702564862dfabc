import type { Thing } from './art/things';
import { wholeEuros } from './bank/euros';
import { project } from './rules/projection';
import type { Product } from './rules/tuning';

/** A picture keeps its place in the list from scene to scene, and so glides to where it goes next. */
export type Prop = [thing: Thing, x: number, y: number, size: number, label?: string];
/** In cents. `extra` is the part of `value` that is drawn apart. */
export type Bar = [label: string, value: number, extra?: number];

export interface Scene {
  say: string;
  props?: Prop[];
  bars?: Bar[];
  line?: number[];
}

export interface Lesson {
  id: string;
  title: string;
  /** Of its backdrop. */
  hue: number;
  product?: Product;
  scenes: Scene[];
}

export const SCENE_SECONDS = 7;

const grows = (balance: number, monthly: number, yearlyPercent: number, years: number): number =>
  project(balance, { monthly, yearlyPercent }, years * 12);

function compoundInterest(rate: number): Scene[] {
  const lump = (years: number): Bar => {
    const value = grows(1000_00, 0, rate, years);
    return [years ? `Year ${years}` : 'Today', value, value - 1000_00];
  };
  const saver = (age: number): Bar => {
    const value = grows(0, 100_00, rate, 65 - age);
    return [`From ${age}`, value, value - (65 - age) * 1200_00];
  };
  const gain = (from: number): string => wholeEuros(lump(from + 10)[1] - lump(from)[1]);
  return [
    {
      say: 'Interest is what a bank pays you for leaving money with it.',
      props: [
        ['coin', 28, 55, 26, 'Your money'],
        ['bank', 70, 52, 34, 'The bank']
      ]
    },
    {
      say: 'Leave the interest in, and it earns interest too. That is compounding.',
      props: [
        ['coin', 16, 64, 16],
        ['sprout', 42, 58, 26],
        ['tree', 76, 48, 44]
      ]
    },
    {
      say: `At your rate of ${rate}% a year, €1,000 gains ${gain(0)} in its first ten years.`,
      bars: [0, 10].map(lump)
    },
    {
      say: `In the third ten years it gains ${gain(20)}, and you have added nothing.`,
      bars: [0, 10, 20, 30].map(lump)
    },
    {
      say: `Save €100 a month until 65. Start at 20 and you reach ${wholeEuros(saver(20)[1])}; at 40, ${wholeEuros(saver(40)[1])}.`,
      bars: [20, 30, 40].map(saver)
    },
    {
      say: 'Real rates change, and tax takes a share. But time does much of the work, so start small and start now.',
      props: [
        ['calendar', 26, 54, 26],
        ['tree', 68, 50, 46]
      ]
    }
  ];
}

const PAY_YOURSELF: Scene[] = [
  {
    say: 'Payday! The plan is to save whatever is left at the end of the month.',
    props: [
      ['coin', 26, 26, 18],
      ['wallet', 26, 58, 32, 'Current account'],
      ['pig', 76, 58, 26, 'Savings']
    ]
  },
  {
    say: 'But money in plain sight finds things to buy. Often nothing is left.',
    props: [
      ['coin', 52, 24, 8],
      ['wallet', 20, 62, 22],
      ['pig', 82, 66, 16],
      ['imp', 52, 52, 42]
    ]
  },
  {
    say: 'So turn it round: save first, on payday, and live on the rest.',
    props: [
      ['coin', 72, 24, 18],
      ['wallet', 22, 58, 26],
      ['pig', 72, 56, 38, 'First']
    ]
  },
  {
    say: 'A standing order or a Sparplan does it for you, so it takes no willpower.',
    props: [
      ['coin', 76, 26, 16],
      ['calendar', 22, 54, 30, 'Every month'],
      ['pig', 76, 56, 32],
      ['arrow', 48, 55, 14]
    ]
  },
  {
    say: 'Small is fine. Even with no interest, €25 a month is €1,500 in five years.',
    bars: [1, 3, 5].map((years) => [`Year ${years}`, years * 300_00])
  },
  {
    say: 'Pick an amount that you will not miss, and raise it when your pay goes up.',
    props: [
      ['coin', 50, 18, 18],
      ['sprout', 18, 64, 20],
      ['pig', 54, 56, 48]
    ]
  }
];

const SAFETY_NET: Scene[] = [
  {
    say: 'Phones break, bikes vanish and jobs end, and never on payday.',
    props: [
      ['storm', 50, 28, 40],
      ['phone', 50, 70, 26]
    ]
  },
  {
    say: 'An emergency fund turns such a crisis into a nuisance, with no need to borrow.',
    props: [
      ['storm', 50, 16, 24],
      ['pig', 50, 76, 24],
      ['umbrella', 50, 48, 42]
    ]
  },
  {
    say: 'A common rule of thumb is three months of spending. At €900 a month, that is €2,700.',
    bars: [
      ['1 month', 900_00],
      ['2 months', 1800_00],
      ['3 months', 2700_00]
    ]
  },
  {
    say: 'Keep it apart, where you can reach it any day: an instant-access account, or Tagesgeld.',
    props: [
      ['wallet', 24, 54, 26, 'Everyday'],
      ['pig', 72, 52, 36, 'Emergencies']
    ]
  },
  {
    say: 'In the EU, deposits are protected up to €100,000 per person at each bank, should it fail.',
    props: [
      ['bank', 36, 50, 44],
      ['crest', 70, 58, 32, '€100,000']
    ]
  },
  {
    say: 'Build this shield before you invest, and fill it up again after you use it.',
    props: [
      ['sprout', 76, 58, 26, 'Then this'],
      ['crest', 32, 50, 42, 'First this']
    ]
  }
];

const SWINGS = [30, 36, 33, 44, 52, 60, 44, 28, 34, 42, 39, 52, 61, 57, 72, 66, 84];
const ETFS: Scene[] = [
  {
    say: 'A share is a small piece of one company. If that company fails, your money can be gone.',
    props: [
      ['factory', 50, 58, 40],
      ['storm', 58, 20, 26]
    ]
  },
  {
    say: 'An ETF is a fund that you buy on an exchange. Most follow an index: a list of many companies.',
    props: [
      ['factory', 20, 24, 18],
      ['bank', 50, 18, 18],
      ['house', 80, 24, 18],
      ['basket', 50, 62, 44, 'One ETF']
    ]
  },
  {
    say: 'A world index holds over a thousand, so one failure barely shows. Yearly fees are often under 0.3%.',
    props: [
      ['factory', 14, 40, 14],
      ['bank', 50, 10, 14],
      ['house', 86, 40, 14],
      ['globe', 50, 56, 50]
    ]
  },
  {
    say: 'But whole markets fall too. From 2007 to 2009, world shares lost about half their value.',
    line: SWINGS.slice(0, 8)
  },
  {
    say: 'They recovered, but it took years, and nobody can promise that they always will.',
    line: SWINGS
  },
  {
    say: 'So spread widely, keep fees low, and invest only what you can leave for ten years or more.',
    props: [
      ['globe', 20, 52, 26, 'Wide'],
      ['coin', 50, 52, 22, 'Cheap'],
      ['tree', 80, 52, 28, 'Long']
    ]
  }
];

const BAUSPARER: Scene[] = [
  {
    say: 'A Bausparer is a German home savings contract. First you agree on a sum, say €50,000.',
    props: [['house', 50, 48, 50, '€50,000']]
  },
  {
    say: 'Then you save, for years, until you have a set share of it: often 40 to 50%.',
    bars: [
      ['Year 2', 5_000_00],
      ['Year 5', 12_500_00],
      ['Year 8', 20_000_00]
    ]
  },
  {
    say: 'Once the contract is allocated, you can borrow the rest, to buy, build or renovate a home.',
    bars: [
      ['Saved', 20_000_00],
      ['Loan', 30_000_00, 30_000_00],
      ['Together', 50_000_00, 30_000_00]
    ]
  },
  {
    say: 'The loan’s rate is fixed on the day you sign. If rates rise later, yours does not.',
    props: [
      ['fort', 50, 60, 44, 'A fixed rate'],
      ['storm', 76, 20, 26]
    ]
  },
  {
    say: 'The catch: a fee of about 1 to 1.6% of the sum, little interest, and no guaranteed date for the loan.',
    props: [
      ['fort', 24, 58, 28],
      ['imp', 68, 50, 42, 'Fee: €500 to €800']
    ]
  },
  {
    say: 'It suits a real plan for a home. Just to save, compare other accounts first.',
    props: [
      ['house', 28, 50, 36, 'A home?'],
      ['pig', 74, 52, 30, 'Just saving?']
    ]
  }
];

const worth = (years: number): Bar => [
  years ? `Year ${years}` : 'Today',
  Math.round(1000_00 / 1.02 ** years)
];
const INFLATION: Scene[] = [
  {
    say: 'Inflation means that prices in general go up, so each euro buys a little less.',
    props: [
      ['coin', 24, 52, 28],
      ['basket', 72, 50, 44],
      ['arrow', 46, 52, 10]
    ]
  },
  {
    say: 'The European Central Bank aims for 2% a year. In some years it is far more.',
    props: [
      ['coin', 24, 52, 28],
      ['basket', 72, 54, 24],
      ['arrow', 49, 52, 10]
    ]
  },
  {
    say: `At 2%, €1,000 in a drawer buys only ${wholeEuros(worth(10)[1])} of today’s things in ten years.`,
    bars: [0, 10].map(worth)
  },
  {
    say: `After thirty years it buys ${wholeEuros(worth(30)[1])} worth, though every note is still there.`,
    bars: [0, 10, 20, 30].map(worth)
  },
  {
    say: 'What counts is interest minus inflation. 3% interest with 2% inflation leaves about 1%.',
    props: [
      ['sprout', 20, 52, 28, '3%'],
      ['imp', 50, 52, 28, '−2%'],
      ['coin', 80, 52, 22, 'About 1%']
    ]
  },
  {
    say: 'Cash is right for emergencies. Money for far-off goals has to grow just to stand still.',
    props: [
      ['umbrella', 26, 52, 30, 'Soon'],
      ['tree', 72, 48, 42, 'Far off']
    ]
  }
];

const owed = (years: number): Bar => {
  const value = grows(1000_00, 0, 12, years);
  return [years ? `Year ${years}` : 'Today', value, value - 1000_00];
};
const DEBT: Scene[] = [
  {
    say: 'An overdraft or a “pay later” button feels like your own money. It is a loan.',
    props: [
      ['card', 32, 52, 38],
      ['imp', 74, 54, 24]
    ]
  },
  {
    say: 'Overdrafts often cost 10% a year or more, and missed instalments add fees.',
    props: [
      ['card', 22, 60, 24],
      ['imp', 66, 48, 54]
    ]
  },
  {
    say: `Now compounding works against you. At 12%, an unpaid €1,000 becomes ${wholeEuros(owed(5)[1])} in five years.`,
    bars: [0, 2, 5].map(owed)
  },
  {
    say: 'Paying off such a debt saves you that interest for certain. No safe account pays as much.',
    props: [
      ['sword', 28, 50, 40],
      ['imp', 70, 56, 26]
    ]
  },
  {
    say: 'Pay the minimum on every debt, then put the rest toward the one with the highest rate.',
    props: [
      ['sword', 16, 52, 26],
      ['imp', 48, 50, 36, '15%: first'],
      ['imp', 82, 58, 18, '6%']
    ]
  },
  {
    say: 'If it is too much, ask early. Non-profit debt advice, or Schuldnerberatung, is usually free.',
    props: [
      ['umbrella', 50, 34, 46],
      ['pig', 50, 72, 26]
    ]
  }
];

/** `rate` is the player's own, as on the curve. */
export const lessonsAt = (rate: number): Lesson[] => [
  { id: 'compound', title: 'Compound interest', hue: 140, scenes: compoundInterest(rate) },
  { id: 'first', title: 'Pay yourself first', hue: 335, product: 'sparplan', scenes: PAY_YOURSELF },
  { id: 'emergency', title: 'The emergency fund', hue: 265, scenes: SAFETY_NET },
  { id: 'etf', title: 'What is an ETF?', hue: 200, product: 'etf', scenes: ETFS },
  { id: 'bausparer', title: 'The Bausparer', hue: 28, product: 'bausparer', scenes: BAUSPARER },
  { id: 'inflation', title: 'Inflation', hue: 48, scenes: INFLATION },
  { id: 'debt', title: 'Debt compounds too', hue: 5, scenes: DEBT }
];
