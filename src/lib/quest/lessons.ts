import { plural } from '$lib/core/format';
import { currentCurrency, wholeMoney } from '$lib/core/money';
import type { QuestIconName } from './art/icons';
import type { LessonId } from './questions';
import { project } from './rules/projection';
import type { Product } from './rules/tuning';
import { percent } from './text';

/** An icon that has the same index on the next slide glides to its new position. */
export type SlideIcon = [icon: QuestIconName, x: number, y: number, size: number, label?: string];
/** In cents. `extra` is the part of `value` that is drawn in a second colour. */
export type Bar = [label: string, value: number, extra?: number];

export interface Slide {
  caption: string;
  icons?: SlideIcon[];
  bars?: Bar[];
  line?: number[];
}

export interface Lesson {
  id: LessonId;
  title: string;
  /** The hue of its background. */
  hue: number;
  product?: Product;
  slides: Slide[];
}

export const SLIDE_SECONDS = 7;

const balanceAfterYears = (
  balance: number,
  monthly: number,
  yearlyPercent: number,
  years: number
): number => project(balance, { monthly, yearlyPercent }, years * 12);

const yearLabel = (years: number): string => (years ? `Year ${years}` : 'Today');

/** A thousand after some years at a yearly rate, with its interest in the second colour. */
function thousandAfter(years: number, yearlyPercent: number): Bar {
  const value = balanceAfterYears(1000_00, 0, yearlyPercent, years);
  return [yearLabel(years), value, value - 1000_00];
}

function compoundInterest(rate: number): Slide[] {
  const lumpSum = (years: number): Bar => thousandAfter(years, rate);
  const savedFromAge = (age: number): Bar => {
    const value = balanceAfterYears(0, 100_00, rate, 65 - age);
    return [`From age ${age}`, value, value - (65 - age) * 1200_00];
  };
  const gain = (from: number): string => wholeMoney(lumpSum(from + 10)[1] - lumpSum(from)[1]);
  return [
    {
      caption: 'Interest is what a bank pays you for leaving money with it.',
      icons: [
        ['coin', 28, 55, 26, 'Your money'],
        ['bank', 70, 52, 34, 'The bank']
      ]
    },
    {
      caption: 'Leave the interest in, and it earns interest too. That is compounding.',
      icons: [
        ['coin', 16, 64, 16],
        ['sprout', 42, 58, 26],
        ['tree', 76, 48, 44]
      ]
    },
    {
      caption: `At your rate of ${percent(rate)} a year, ${wholeMoney(1_000_00)} gains ${gain(0)} in its first ten years.`,
      bars: [0, 10].map(lumpSum)
    },
    {
      caption: `From year 20 to year 30 it gains ${gain(20)}, although you add nothing.`,
      bars: [0, 10, 20, 30].map(lumpSum)
    },
    {
      caption: `Save ${wholeMoney(100_00)} a month until 65. Starting at 20 gives you ${wholeMoney(savedFromAge(20)[1])}. Starting at 40 gives you ${wholeMoney(savedFromAge(40)[1])}.`,
      bars: [20, 30, 40].map(savedFromAge)
    },
    {
      caption:
        'Real rates change, and tax takes a share. Still, starting early helps a lot, even with small amounts.',
      icons: [
        ['calendar', 26, 54, 26],
        ['tree', 68, 50, 46]
      ]
    }
  ];
}

const payYourself = (): Slide[] => [
  {
    caption: 'Payday! Many people plan to save whatever is left at the end of the month.',
    icons: [
      ['coin', 26, 26, 18],
      ['wallet', 26, 58, 32, 'Current account'],
      ['pig', 76, 58, 26, 'Savings']
    ]
  },
  {
    caption: 'But money in your current account is easy to spend. Often nothing is left.',
    icons: [
      ['coin', 52, 24, 8],
      ['wallet', 20, 62, 22],
      ['pig', 82, 66, 16],
      ['imp', 52, 52, 42]
    ]
  },
  {
    caption: 'So do it the other way round. Save first, on payday, and live on the rest.',
    icons: [
      ['coin', 72, 24, 18],
      ['wallet', 22, 58, 26],
      ['pig', 72, 56, 38, /* @wc-context: before anything else */ 'First']
    ]
  },
  {
    caption: 'A standing order or a Sparplan does it for you, so it takes no willpower.',
    icons: [
      ['coin', 76, 26, 16],
      ['calendar', 22, 54, 30, 'Every month'],
      ['pig', 76, 56, 32],
      ['arrow', 48, 55, 14]
    ]
  },
  {
    caption: `A small amount is fine. Even with no interest, ${wholeMoney(25_00)} a month is ${wholeMoney(1_500_00)} in five years.`,
    bars: [1, 3, 5].map((years) => [yearLabel(years), years * 300_00])
  },
  {
    caption: 'Pick an amount that you will not miss, and raise it when your pay goes up.',
    icons: [
      ['coin', 50, 18, 18],
      ['sprout', 18, 64, 20],
      ['pig', 54, 56, 48]
    ]
  }
];

/** These sums are set by law or charter, so each keeps its own currency. */
function depositGuarantee(): Slide {
  const isBrazil = currentCurrency() === 'BRL';
  const limit = isBrazil ? wholeMoney(250_000_00) : wholeMoney(100_000_00, 'EUR');
  return {
    caption: isBrazil
      ? `If a bank in Brazil fails, the FGC protects your deposits there up to ${limit} per person.`
      : `If a bank in the EU fails, your deposits there are protected up to ${limit} per person.`,
    icons: [
      ['bank', 36, 50, 44],
      ['crest', 70, 58, 32, limit]
    ]
  };
}

const emergencyFund = (): Slide[] => [
  {
    caption: 'Phones break, bikes get stolen and jobs end, often without warning.',
    icons: [
      ['storm', 50, 28, 40],
      ['phone', 50, 70, 26]
    ]
  },
  {
    caption: 'An emergency fund pays for such surprises, so you do not have to borrow.',
    icons: [
      ['storm', 50, 16, 24],
      ['pig', 50, 76, 24],
      ['umbrella', 50, 48, 42]
    ]
  },
  {
    caption: `A common rule of thumb is to save three months of spending. At ${wholeMoney(900_00)} a month, that is ${wholeMoney(2_700_00)}.`,
    bars: [1, 2, 3].map((months) => [plural(months, ['# month', '# months']), months * 900_00])
  },
  {
    caption:
      'Keep it in its own account that you can reach any day. In Germany, that is called Tagesgeld.',
    icons: [
      ['wallet', 24, 54, 26, 'Everyday'],
      ['pig', 72, 52, 36, 'Emergencies']
    ]
  },
  depositGuarantee(),
  {
    caption: 'Build your emergency fund before you invest, and fill it up again after you use it.',
    icons: [
      ['sprout', 76, 58, 26, 'Then invest'],
      ['crest', 32, 50, 42, 'Fund first']
    ]
  }
];

const SHARE_PRICES = [30, 36, 33, 44, 52, 60, 44, 28, 34, 42, 39, 52, 61, 57, 72, 66, 84];
const etfs = (): Slide[] => [
  {
    caption:
      'A share is a small piece of one company. If that company fails, your money can be gone.',
    icons: [
      ['factory', 50, 58, 40],
      ['storm', 58, 20, 26]
    ]
  },
  {
    caption:
      'An ETF is a fund that you buy on a stock exchange. Most follow an index: a list of many companies.',
    icons: [
      ['factory', 20, 24, 18],
      ['bank', 50, 18, 18],
      ['house', 80, 24, 18],
      ['basket', 50, 62, 44, 'One ETF']
    ]
  },
  {
    caption:
      'A world index lists over a thousand companies, so one failure barely shows. Yearly fees are often under 0.3%.',
    icons: [
      ['factory', 14, 40, 14],
      ['bank', 50, 10, 14],
      ['house', 86, 40, 14],
      ['globe', 50, 56, 50]
    ]
  },
  {
    caption:
      'But whole markets fall too. From 2007 to 2009, world shares lost about half their value.',
    line: SHARE_PRICES.slice(0, 8)
  },
  {
    caption: 'They recovered, but it took years, and nobody can promise that they always will.',
    line: SHARE_PRICES
  },
  {
    caption:
      'So spread your money widely, keep fees low, and invest only what you can leave for ten years or more.',
    icons: [
      ['globe', 20, 52, 26, 'Worldwide'],
      ['coin', 50, 52, 22, 'Low fees'],
      ['tree', 80, 52, 28, /* @wc-include */ '10+ years']
    ]
  }
];

const bausparer = (): Slide[] => [
  {
    caption: `A Bausparer is a German home savings contract. First you agree on a sum, say ${wholeMoney(50_000_00)}.`,
    icons: [['house', 50, 48, 50, wholeMoney(50_000_00)]]
  },
  {
    caption:
      'Then you save for some years, until you have a set share of that sum, often 40 to 50%.',
    bars: [
      [yearLabel(2), 5_000_00],
      [yearLabel(5), 12_500_00],
      [yearLabel(8), 20_000_00]
    ]
  },
  {
    caption:
      'When the provider says it is your turn, you can borrow the rest to buy, build or renovate a home.',
    bars: [
      [/* @wc-context: money */ 'Saved', 20_000_00],
      ['Loan', 30_000_00, 30_000_00],
      ['Together', 50_000_00, 30_000_00]
    ]
  },
  {
    caption: 'The loan’s rate is fixed on the day you sign. If rates rise later, yours does not.',
    icons: [
      ['fort', 50, 60, 44, 'A fixed rate'],
      ['storm', 76, 20, 26]
    ]
  },
  {
    caption:
      'But the fee is about 1 to 1.6% of the sum, interest is low, and the loan’s date is not guaranteed.',
    icons: [
      ['fort', 24, 58, 28],
      ['imp', 68, 50, 42, `Fee: ${wholeMoney(500_00)} to ${wholeMoney(800_00)}`]
    ]
  },
  {
    caption:
      'It suits you if you really want a home. If you only want to save, compare other accounts first.',
    icons: [
      ['house', 28, 50, 36, /* @wc-include */ 'A home?'],
      ['pig', 74, 52, 30, 'Just saving?']
    ]
  }
];

const worth = (years: number): Bar => [yearLabel(years), Math.round(1000_00 / 1.02 ** years)];
const inflation = (): Slide[] => [
  {
    caption: 'Inflation means that prices in general go up, so your money buys a little less.',
    icons: [
      ['coin', 24, 52, 28],
      ['basket', 72, 50, 44],
      ['arrow', 46, 52, 10]
    ]
  },
  {
    caption: 'The European Central Bank aims for 2% a year. In some years it is far more.',
    icons: [
      ['coin', 24, 52, 28],
      ['basket', 72, 54, 24],
      ['arrow', 49, 52, 10]
    ]
  },
  {
    caption: `At 2% inflation, ${wholeMoney(1_000_00)} kept in a drawer for ten years buys only what ${wholeMoney(worth(10)[1])} buys today.`,
    bars: [0, 10].map(worth)
  },
  {
    caption: `After thirty years it buys only what ${wholeMoney(worth(30)[1])} buys today, although all the money is still there.`,
    bars: [0, 10, 20, 30].map(worth)
  },
  {
    caption:
      'What counts is interest minus inflation. 3% interest with 2% inflation leaves about 1%.',
    icons: [
      ['sprout', 20, 52, 28, percent(3)],
      ['imp', 50, 52, 28, percent(-2)],
      ['coin', 80, 52, 22, 'About 1%']
    ]
  },
  {
    caption:
      'Cash is right for emergencies. Money for later goals has to grow, just to keep its value.',
    icons: [
      ['umbrella', 26, 52, 30, 'Soon'],
      ['tree', 72, 48, 42, 'Later']
    ]
  }
];

const owed = (years: number): Bar => thousandAfter(years, 12);
const debt = (): Slide[] => [
  {
    caption: 'An overdraft or a “pay later” button feels like your own money, but it is a loan.',
    icons: [
      ['card', 32, 52, 38],
      ['imp', 74, 54, 24]
    ]
  },
  {
    caption: 'Overdrafts often cost 10% a year or more, and missed instalments add fees.',
    icons: [
      ['card', 22, 60, 24],
      ['imp', 66, 48, 54]
    ]
  },
  {
    caption: `Now compounding works against you. At 12%, an unpaid ${wholeMoney(1_000_00)} becomes ${wholeMoney(owed(5)[1])} in five years.`,
    bars: [0, 2, 5].map(owed)
  },
  {
    caption:
      'Paying off such a debt saves you that interest for certain. No safe account pays as much.',
    icons: [
      ['sword', 28, 50, 40],
      ['imp', 70, 56, 26]
    ]
  },
  {
    caption:
      'Pay the minimum on every debt, then put the rest toward the one with the highest rate.',
    icons: [
      ['sword', 16, 52, 26],
      ['imp', 48, 50, 36, /* @wc-include */ '15%: first'],
      ['imp', 82, 58, 18, percent(6)]
    ]
  },
  {
    caption:
      'If your debts are too much, get help early. Non-profit debt advice (Schuldnerberatung) is usually free.',
    icons: [
      ['umbrella', 50, 34, 46],
      ['pig', 50, 72, 26]
    ]
  }
];

/** `rate` is the player's own, as on the curve. */
export const lessonsAt = (rate: number): Lesson[] => [
  { id: 'compound', title: 'Compound interest', hue: 140, slides: compoundInterest(rate) },
  {
    id: 'first',
    title: 'Pay yourself first',
    hue: 335,
    product: 'sparplan',
    slides: payYourself()
  },
  { id: 'emergency', title: 'The emergency fund', hue: 265, slides: emergencyFund() },
  { id: 'etf', title: 'What is an ETF?', hue: 200, product: 'etf', slides: etfs() },
  { id: 'bausparer', title: 'The Bausparer', hue: 28, product: 'bausparer', slides: bausparer() },
  { id: 'inflation', title: 'Inflation', hue: 48, slides: inflation() },
  { id: 'debt', title: 'Debt compounds too', hue: 5, slides: debt() }
];
