import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AppError } from '$lib/core/errors/error';
import { ledgerWith } from '$tests/support/ledgers';
import { rejectionOf } from '$tests/support/refusal';
import { DemoBank, demoOpening } from './demo-bank';
import { OwnSavings } from './own-savings';
import { importStatement } from './reconcile';
import { centsOf, isOpenPledge, recordOf } from './record';

const day = (number) => new Date(Date.UTC(2025, 11, number)).toISOString().slice(0, 10);
const statement = (...rows) => ({
  payments: rows.map(([number, cents]) => ({ date: day(number), cents })),
  asOf: day(rows.at(-1)[0]),
  closing: null,
  skipped: 0
});

function ownSavings() {
  const ledger = ledgerWith();
  const figures = () => [ledger.accounts.saved, ledger.accounts.pledged];
  return { ledger, bank: new OwnSavings(ledger), figures };
}

/** Whether it went through. A refusal must be a clear one, and must write nothing. */
async function attempt(ledger, work) {
  const { length } = ledger.entries;
  const refusal = await work().then(
    () => null,
    (error) => error
  );
  if (refusal) expect(refusal).toBeInstanceOf(AppError);
  expect(ledger.entries).toHaveLength(length + (refusal ? 0 : 1));
  return !refusal;
}

const steps = (...kinds) =>
  fc.array(
    fc.tuple(fc.constantFrom(...kinds), fc.integer({ min: -100_00, max: 150_00 }), fc.nat(40)),
    {
      maxLength: 40,
      size: 'max'
    }
  );

describe('the ledger balances to the cent', () => {
  test('in my savings, where undoing everything leaves nothing', () =>
    fc.assert(
      fc.asyncProperty(
        steps('pledge', 'log', 'moved', 'cleared', 'balance', 'import', 'correct', 'undo'),
        async (script) => {
          const { ledger, bank, figures } = ownSavings();
          for (const [kind, cents, pick] of script) {
            const [saved, pledged] = figures();
            const size = Math.abs(cents);
            const all = (answer) => ledger.entries.map(() => answer);
            const [work, after] = {
              pledge: [() => bank.transfer(size), [saved, pledged + size]],
              log: [() => bank.log(cents), [saved + cents, pledged]],
              moved: [() => bank.movePledges(all(false)), [saved + pledged, 0]],
              cleared: [() => bank.clearPledges(), [saved, 0]],
              balance: [() => bank.setBalance(size), [size, pledged]],
              import: [
                () =>
                  importStatement(ledger, statement([pick + 2, pledged || cents]), {
                    closing: size,
                    answers: all(true)
                  }),
                [size, 0]
              ],
              correct: [
                () => bank.correct({ [pick % 10]: cents > 0 }),
                [expect.any(Number), expect.any(Number)]
              ],
              undo: [
                () => ledger.undo(pick),
                [
                  saved - ledger.entries[pick]?.saved,
                  pledged - (ledger.entries[pick]?.pledged ?? 0)
                ]
              ]
            }[kind];
            const isDone = await attempt(ledger, work);
            expect(figures()).toEqual(isDone ? after : [saved, pledged]);
            const open = recordOf(ledger.accounts).amounts.filter(isOpenPledge);
            expect(centsOf(open)).toBe(ledger.accounts.pledged);
            expect(Math.min(...figures())).toBeGreaterThanOrEqual(0);
          }
          for (const { index } of ledger.accounts.active.reverse()) await ledger.undo(index);
          expect(ledger.accounts).toMatchObject({ saved: 0, pledged: 0, peak: 0 });
        }
      )
    ));
});

test('too little in an account changes nothing and says why', async () => {
  const bank = new DemoBank(ledgerWith([demoOpening(day(1))]), '1');
  expect(await rejectionOf(bank.transfer(250_01))).toContain('current account has only €250.00');
  expect(await rejectionOf(bank.transfer(-1))).toContain('emergency fund has only €0.00');
  expect(await rejectionOf(bank.transfer(0))).toContain('at least one cent');
});

test('a milestone outlasts a withdrawal, but not the undoing of a mistake', async () => {
  const { ledger, bank } = ownSavings();
  await bank.log(100_00);
  await bank.log(-60_00);
  await bank.log(10_000_00);
  await ledger.undo(2);
  expect(ledger.accounts).toMatchObject({ total: 40_00, peak: 100_00 });
  expect(await rejectionOf(ledger.undo(2))).toContain('already been undone');
  await bank.setBalance(41_00);
  expect(await rejectionOf(ledger.undo(1))).toContain('Undo that first');
});

test('a pledge that the balance already holds can be cleared, with the gear that it won', async () => {
  const { ledger, bank } = ownSavings();
  await bank.transfer(50_00);
  await bank.setBalance(50_00);
  await bank.clearPledges();
  expect(ledger.accounts).toMatchObject({ total: 50_00, peak: 50_00 });
});

describe('statements', () => {
  test('overlapping imports add nothing twice, and equal payments on one day both count', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(2_50, 10_00)), {
          minLength: 1
        }),
        fc.array(fc.tuple(fc.nat(6), fc.nat(6))),
        async (unsorted, periods) => {
          const rows = unsorted.toSorted(([a], [b]) => a - b);
          const upTo = (last) =>
            rows.reduce((sum, [on, cents]) => sum + (on <= last ? cents : 0), 0);
          const { ledger } = ownSavings();
          for (const [first, last] of [...periods, [0, 6]]) {
            const part = rows.filter(([on]) => first <= on && on <= last);
            if (part.length > 0)
              await attempt(ledger, () =>
                importStatement(ledger, statement(...part), { closing: upTo(last) })
              );
          }
          const kept = ledger.entries
            .flatMap(({ payments }) => payments)
            .map((row) => JSON.stringify(row));
          expect(kept.sort()).toEqual(
            statement(...rows)
              .payments.map((row) => JSON.stringify(row))
              .sort()
          );
        }
      )
    ));

  test('money that was logged by hand, a few days off or in parts, counts once', async () => {
    const { ledger, bank, figures } = ownSavings();
    ledger.today = day(12);
    for (const cents of [100_00, 10_00, 15_00, 7_00]) await bank.log(cents);
    await importStatement(ledger, statement([9, 100_00], [11, 25_00]), {
      closing: 125_00,
      answers: [true, true, true]
    });
    expect(figures()).toEqual([132_00, 0]);
    ledger.today = day(14);
    await importStatement(ledger, statement([9, 100_00], [11, 25_00], [13, 7_00], [14, 100_00]), {
      closing: 232_00
    });
    expect(figures()).toEqual([232_00, 0]);
    expect(ledger.entries.slice(-2).map(({ includes }) => includes)).toEqual([[0, 1, 2], [3]]);
  });

  test('pledges that one transfer paid are no longer pledged, until the import is undone', async () => {
    const { ledger, bank, figures } = ownSavings();
    for (const cents of [50, 1_00, 2_00]) await bank.transfer(cents);
    ledger.today = day(30);
    await bank.transfer(5_00);
    await importStatement(ledger, statement([20, 3_50], [21, 5_00]), { closing: 8_50 });
    expect(figures()).toEqual([8_50, 5_00]);
    await ledger.undo(4);
    expect(figures()).toEqual([0, 8_50]);
  });

  test('a weekly saver’s entries each match their own payment', async () => {
    const { ledger, bank, figures } = ownSavings();
    for (const number of [1, 8, 15, 22]) await ((ledger.today = day(number)), bank.log(25_00));
    await importStatement(ledger, statement([8, 25_00], [15, 25_00], [22, 25_00]), {
      closing: 100_00
    });
    expect(figures()).toEqual([100_00, 0]);
  });

  test('pledges that were marked as moved long after the transfer count once', async () => {
    const { ledger, bank, figures } = ownSavings();
    await bank.transfer(50_00);
    ledger.today = day(20);
    await bank.movePledges();
    await importStatement(ledger, statement([2, 50_00]), { closing: 50_00 });
    expect(figures()).toEqual([50_00, 0]);
  });

  test('an older statement can be noted without changing the balance', async () => {
    const { ledger, bank, figures } = ownSavings();
    await bank.setBalance(500_00);
    await importStatement(ledger, statement([-30, 100_00]), { closing: null });
    expect(figures()).toEqual([500_00, 0]);
  });
});
