import * as v from 'valibot';
import { fail, problem } from '$lib/core/errors/error';
import { CURRENCIES } from '$lib/core/money';
import { wholeNumber } from '$lib/core/schema';
import { damagedAt, readStoredFile, SAVINGS_FILE } from '$lib/core/stored-file';
import { LOOKS } from '$lib/quest/art/hero';
import { MAX_CENTS } from '$lib/quest/bank/amounts';
import { accountsOf, ENTRY_KINDS, type LedgerEntry } from '$lib/quest/bank/ledger';
import { centsOf, isOpenPledge, recordOf } from '$lib/quest/bank/record';
import { LAYOUT_TOPICS, MAX_LAYOUTS } from '$lib/quest/bank/statement/questions';
import { MOST_GOALS } from '$lib/quest/rules/goals';
import { MOMENTUM_FADE_BEATS, xpForNextRank } from '$lib/quest/rules/stats';
import { BOOSTS, MAX_YEARLY_PERCENT, PRODUCTS } from '$lib/quest/rules/tuning';
import { LAST_SLOT, STAGES } from '$lib/quest/rules/world';
import type { SavedQuest } from './profile';

const Count = wholeNumber(0, 1e12);
const Cents = wholeNumber(-2 * MAX_CENTS, 2 * MAX_CENTS);
const Name = v.pipe(v.string(), v.maxLength(64));
const Day = v.pipe(
  v.string(),
  v.check((text) => new Date(text).toJSON()?.slice(0, 10) === text)
);

const Adventure = v.pipe(
  v.object({
    stage: wholeNumber(0, STAGES),
    trail: Count,
    lostAtRank: Count,
    slot: wholeNumber(0, LAST_SLOT),
    pause: wholeNumber(0, 100),
    swings: Count,
    harm: Count,
    dealt: Count,
    sinceSave: wholeNumber(0, MOMENTUM_FADE_BEATS),
    rank: wholeNumber(1, 1e9),
    xp: Count,
    trips: Count,
    wins: Count,
    defeats: Count
  }),
  v.check(({ xp, rank }) => xp < xpForNextRank(rank))
);

const Layout = v.object({
  id: wholeNumber(-(2 ** 31), 2 ** 31),
  answers: v.record(
    v.picklist(LAYOUT_TOPICS),
    v.pipe(v.string(), v.regex(/^(-?\d{1,3}|day|month|[,.])$/))
  )
});

const Goal = v.object({
  id: Name,
  name: Name,
  cents: wholeNumber(1, MAX_CENTS),
  date: Day,
  reachedAt: v.optional(Count)
});

const Goals = v.object({
  kept: wholeNumber(0, MAX_CENTS),
  list: v.pipe(
    v.array(Goal),
    v.maxLength(MOST_GOALS),
    v.check((list) => new Set(list.map(({ id }) => id)).size === list.length)
  )
});

const Backup = v.object({
  profile: v.object({
    id: Name,
    currency: v.optional(v.picklist(CURRENCIES)),
    look: wholeNumber(0, LOOKS.length - 1),
    plan: v.object({
      monthly: wholeNumber(0, MAX_CENTS),
      yearlyPercent: v.pipe(
        v.number(),
        v.maxValue(MAX_YEARLY_PERCENT),
        v.check((percent) => percent === 0 || percent >= 0.01)
      )
    }),
    products: v.array(v.picklist(PRODUCTS)),
    lessons: v.array(Name),
    layouts: v.optional(v.pipe(v.array(Layout), v.maxLength(MAX_LAYOUTS))),
    goals: v.optional(Goals),
    journey: v.object({ adventure: Adventure, playedTo: wholeNumber(0, Date.UTC(5000, 0)) })
  }),
  // The demo's current account, months and life are never backed up.
  ledger: v.array(
    v.object({
      kind: v.picklist(ENTRY_KINDS.filter((kind) => kind !== 'months' && kind !== 'life')),
      date: Day,
      saved: Cents,
      pledged: v.optional(Cents),
      boost: v.optional(v.picklist(BOOSTS)),
      asOf: v.optional(Day),
      payments: v.optional(v.array(v.object({ date: Day, cents: Cents }))),
      covers: v.optional(v.array(Count)),
      includes: v.optional(v.array(Count)),
      excludes: v.optional(v.array(Count)),
      undoes: v.optional(Count)
    })
  )
});

function addsUp(ledger: LedgerEntry[]): boolean {
  const accounts = accountsOf(ledger);
  const sum = (entries: LedgerEntry[], part: 'saved' | 'pledged'): number =>
    entries.reduce((cents, entry) => cents + (entry[part] ?? 0), 0);
  return (
    Math.min(accounts.saved, accounts.pledged) >= 0 &&
    accounts.total <= MAX_CENTS &&
    sum(accounts.active, 'saved') === accounts.saved &&
    sum(accounts.active, 'pledged') === accounts.pledged &&
    centsOf(recordOf(accounts).amounts.filter(isOpenPledge)) === accounts.pledged
  );
}

export function readBackup(text: string): SavedQuest {
  const data = readStoredFile(text, problem('file.notSavings'), SAVINGS_FILE.values);
  if (data.format !== 'thrifty-savings') fail('file.thriftyNotSavings');
  const parsed = v.safeParse(Backup, data, { abortEarly: true });
  if (!parsed.success) throw damagedAt(v.getDotPath(parsed.issues[0]));
  if (!addsUp(parsed.output.ledger)) fail('file.ledgerWrong');
  return parsed.output;
}
