// Every number of the demo's life. Money is in cents, and rates are in percent a year.
export const FIRST_AGE = 18;
export const LAST_AGE = 30;
export const YEARS = LAST_AGE - FIRST_AGE;
/** The age at which the life that it is compared with starts to save. */
export const LATE_AGE = 25;

export const POTS = ['fund', 'sparplan', 'etf', 'bausparer'] as const;
export type Pot = (typeof POTS)[number];

/** What is spare is split into this many parts. */
export const PARTS = 10;
/** How many parts go into each pot. The rest is spent on living. */
export type Split = Record<Pot, number>;
export const NO_SAVING: Split = { fund: 0, sparplan: 0, etf: 0, bausparer: 0 };

/** What is left each month after rent and food, for each year of the life. */
export const SPARE = [150, 150, 180, 200, 240, 280, 300, 320, 340, 360, 380, 400].map(
  (euros) => euros * 100
);
/** Each year's small change. Whatever is not saved by the end of the year is spent on living. */
export const POCKET_MONEY = 250_00;

export const RATES = { fund: 1, sparplan: 3, bausparer: 0.5, debt: 12 };
/** In percent of what is taken out to pay a bill. */
export const EXIT_FEES = { sparplan: 4, etf: 1 };
/** The ranges from which the market's years are drawn, in percent. */
export const MARKET = { usual: [-10, 25], crash: [-45, -30], recovery: [-5, 35] } as const;
export const ETF_YEARLY_FEE = 0.2;
/** Its loan can be `loanTimes` what was saved, up to `mostLoan`. The fee comes out of the first payments. */
export const BAUSPARER = { fee: 160_00, loanRate: 2, loanTimes: 1.5, mostLoan: 15_000_00 };
export const HOME_LOAN = { years: 10, bankRates: [3, 7] } as const;
const RAISE = 60_00;

/** A year's joy is this times the root of the euros spent on living each month. */
export const JOY_PER_ROOT = 4;
/** This much at the end is worth as much as one joy. */
export const CENTS_PER_POINT = 100_00;

export type EventKind = 'bill' | 'treat' | 'loan' | 'raise' | 'crash' | 'home';
interface LifeEvent {
  kind: EventKind;
  ages: [first: number, last: number];
  cents: number;
  /** What saying yes gives. For a bill, what the worry takes if the emergency fund is empty. */
  joy: number;
}

export const EVENTS = {
  laptop: { kind: 'bill', ages: [19, 21], cents: 800_00, joy: 20 },
  festival: { kind: 'treat', ages: [18, 20], cents: 300_00, joy: 9 },
  move: { kind: 'bill', ages: [21, 25], cents: 1_600_00, joy: 28 },
  raise: { kind: 'raise', ages: [23, 26], cents: RAISE, joy: 40 },
  crash: { kind: 'crash', ages: [22, 28], cents: 0, joy: 0 },
  loan: { kind: 'loan', ages: [20, 27], cents: 2_000_00, joy: 24 },
  home: { kind: 'home', ages: [29, 29], cents: 10_000_00, joy: 30 },
  bike: { kind: 'bill', ages: [18, 24], cents: 350_00, joy: 14 },
  phone: { kind: 'bill', ages: [18, 29], cents: 400_00, joy: 14 },
  dentist: { kind: 'bill', ages: [21, 29], cents: 900_00, joy: 20 },
  heating: { kind: 'bill', ages: [22, 29], cents: 700_00, joy: 18 },
  job: { kind: 'bill', ages: [24, 29], cents: 2_700_00, joy: 40 },
  rail: { kind: 'treat', ages: [18, 23], cents: 700_00, joy: 16 },
  guitar: { kind: 'treat', ages: [18, 29], cents: 600_00, joy: 7 },
  wedding: { kind: 'treat', ages: [24, 29], cents: 900_00, joy: 16 },
  journey: { kind: 'treat', ages: [23, 29], cents: 2_500_00, joy: 34 }
} satisfies Record<string, LifeEvent>;
export type EventId = keyof typeof EVENTS;

/** Every life has these. The ones with the fewest possible years come first, so that all find one. */
export const SURE_EVENTS: EventId[] = ['festival', 'laptop', 'raise', 'move', 'crash', 'loan'];
