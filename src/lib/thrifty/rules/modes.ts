import type { Mode, Setup } from './setup';
import { px, s, TUNINGS, type RoundSpec, type Tuning } from './tuning';

// Each mode is the one simulation with another table. Like the table, these are frozen once released.

type Changes<Table> = { [Key in keyof Table]?: Partial<Table[Key]> };

function changed<Table extends object>(table: Table, changes: Changes<Table>): Table {
  const rows = Object.entries(table).map(([key, row]) => [
    key,
    { ...row, ...changes[key as keyof Table] }
  ]);
  return Object.fromEntries(rows);
}

const SURVIVAL_ROUNDS = 99;
const NONE = { share: 0 };

function overtime(last: RoundSpec, beyond: number): RoundSpec {
  return {
    ...last,
    name: 'Overtime',
    budget: Math.max(1500, last.budget - 100 * beyond),
    ticks: Math.max(s(15), last.ticks - s(beyond)),
    fall: Math.min(px(12), last.fall + px(0.5) * beyond)
  };
}

const VARIATIONS: Record<Mode, (classic: Tuning) => Partial<Tuning>> = {
  classic: () => ({}),
  pistol: ({ rounds, categories }) => ({
    rounds: rounds.map((round) => ({ ...round, budget: (round.budget * 60) / 100 })),
    categories: changed(categories, {
      weapon: NONE,
      premium: NONE,
      shield: { share: 45 },
      utility: { share: 45 },
      bonus: { share: 10 }
    })
  }),
  eco: ({ rounds }) => ({
    rounds: [{ ...rounds[2], name: 'Speed Run' }],
    cost: { perSecond: 50, unranked: 9999 }
  }),
  premium: ({ rounds, categories }) => ({
    rounds: rounds.map((round, at) => ({ ...round, budget: 8000 - 500 * at })),
    categories: changed(categories, {
      weapon: { share: 50, minPrice: 1000 },
      premium: { share: 50 },
      shield: NONE,
      utility: NONE,
      bonus: NONE
    })
  }),
  perfect: () => ({ mustSpendAll: true }),
  survival: ({ rounds }) => ({
    endsOnFailure: true,
    rounds: Array.from(
      { length: SURVIVAL_ROUNDS },
      (_, at) => rounds[at] ?? overtime(rounds[rounds.length - 1], at + 1 - rounds.length)
    )
  }),
  arcade: ({ powerUps }) => ({
    powerUps: changed(powerUps, {
      slowMotion: { weight: 7, amount: s(10) },
      budgetBoost: { weight: 9 },
      hint: { weight: 6 },
      timeFreeze: { weight: 6 },
      multiplier: { weight: 9 },
      spree: { weight: 6 },
      haste: { weight: 6 },
      vision: { weight: 5 },
      magnet: { weight: 6 }
    }),
    arcade: {
      uses: { jett: 1, omen: 2, sage: 1, raze: 3 },
      dashStrides: 9,
      slow: { ticks: s(6), depth: px(110) },
      hastePercent: 150,
      magnetReach: px(50),
      visionDrops: 3,
      spreeGap: px(64)
    }
  }),
  coop: () => ({ hold: { ticks: s(1.5), rejectionTicks: s(1) } })
};

const tables = new Map<string, Tuning>();

export function tuningOf(rulesVersion: number, mode: Mode): Tuning {
  const classic = TUNINGS[rulesVersion];
  const key = rulesVersion + mode;
  const tuning = tables.get(key) ?? { ...classic, ...VARIATIONS[mode](classic) };
  tables.set(key, tuning);
  return tuning;
}

export const tuningFor = ({ rulesVersion, options }: Setup): Tuning =>
  tuningOf(rulesVersion, options.mode);
