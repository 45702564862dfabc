import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ledgerWith } from '$tests/support/ledgers';
import { rejectionOf } from '$tests/support/refusal';
import { accountsOf } from './ledger';
import { balanceEntry, OwnSavings, paymentLike } from './own-savings';
import { importStatement, reconcile } from './reconcile';
import { isOnTop, pledgesInDoubt, recordOf } from './record';

const day = (number) => new Date(Date.UTC(2025, 11, number)).toISOString().slice(0, 10);
const statement = (closing, ...rows) => ({
  payments: rows.map(([number, cents]) => ({ date: day(number), cents })),
  asOf: day(rows.at(-1)[0]),
  closing,
  skipped: 0
});

/** Starts from €1,000 at the end of November. */
function saver() {
  const ledger = ledgerWith([balanceEntry(1000_00, 0, day(0))]);
  const bank = new OwnSavings(ledger);
  const look = (file) => reconcile(ledger.accounts, file, ledger.today);
  return {
    ledger,
    look,
    on: (number) => ((ledger.today = day(number)), bank),
    /** Takes what the app suggests, but for these answers. */
    take: (file, answers?) =>
      importStatement(ledger, file, {
        closing: look(file).seemsNewest ? file.closing : null,
        answers
      })
  };
}

test('of two pledges that were moved together, a statement can include one', async () => {
  const { ledger, on, look, take } = saver();
  await on(1).transfer(50_00);
  await on(10).transfer(20_00);
  await on(10).movePledges();
  const file = statement(1050_00, [2, 50_00]);
  expect(look(file).ifUsed).toMatchObject([
    { amount: { cents: 50_00 }, payment: { date: day(2) }, guess: true },
    { amount: { cents: 20_00 }, payment: undefined, guess: false }
  ]);
  await take(file);
  expect(ledger.accounts).toMatchObject({ saved: 1070_00, pledged: 0 });
});

test.each([
  [true, 1010_00],
  [false, 1016_50]
])('“I moved it” asks about a pledge from before the statement: %s', async (answer, saved) => {
  const { ledger, on, take } = saver();
  await on(1).transfer(6_50);
  on(3);
  await take(statement(1010_00, [2, 10_00]));
  expect(await rejectionOf(on(3).movePledges())).toContain('Look at it again');
  await on(3).movePledges({ 1: answer });
  expect(ledger.accounts).toMatchObject({ saved, pledged: 0, peak: saved });
});

test('an entry that looks like an earlier payment is a question, and the answer can change', async () => {
  const { ledger, on, look, take } = saver();
  await on(14).log(25_00);
  const file = statement(1025_00, [7, 25_00]);
  expect(look(file).ifUsed).toMatchObject([{ payment: { date: day(7) }, guess: undefined }]);
  await take(file, { 1: true });
  expect(ledger.accounts.saved).toBe(1025_00);
  await on(14).correct({ 1: false });
  expect(ledger.accounts.saved).toBe(1050_00);
  expect(recordOf(ledger.accounts).balance).toMatchObject({ date: day(7), cents: 1025_00 });
  await ledger.undo(3);
  expect(ledger.accounts).toMatchObject({ saved: 1025_00, peak: 1025_00 });
});

describe('an export from earlier on the same day', () => {
  const later = statement(1210_00, [15, 10_00], [15, 200_00]);
  const earlier = statement(1010_00, [10, 5_00], [15, 10_00]);

  test('leaves the newer balance, and offers the choice', async () => {
    const { ledger, on, look, take } = saver();
    on(15);
    await take(later);
    expect(look(earlier)).toMatchObject({ seemsNewest: false, rival: { cents: 1210_00 } });
    await take(earlier);
    expect(ledger.accounts.saved).toBe(1210_00);
  });

  test('does not keep the right file out if it was chosen by mistake', async () => {
    const { ledger, on, look, take } = saver();
    on(15);
    await take(later);
    await importStatement(ledger, earlier, { closing: 1010_00 });
    expect(look(later)).toMatchObject({ payments: [], rival: { cents: 1010_00 } });
    await importStatement(ledger, later, { closing: 1210_00 });
    expect(ledger.accounts.saved).toBe(1210_00);
  });
});

test('amounts that cancel out are each asked about', async () => {
  const { on, look } = saver();
  await on(5).log(20_00);
  await on(5).log(-24_77);
  const { ifUsed } = look(statement(1001_00, [5, 1_00]));
  expect(ifUsed.map(({ amount }) => amount.cents)).toEqual([20_00, -24_77]);
});

test('a ledger from 0.1.0 splits into its statement’s balance and what was logged since', () => {
  const { ledger } = JSON.parse(readFileSync('tests/stored/savings-v1.json', 'utf8'));
  const { balance, amounts } = recordOf(accountsOf(ledger));
  expect(balance).toMatchObject({ date: '2025-12-15', cents: 1246_89 });
  expect(amounts.filter(isOnTop).map(({ cents }) => cents)).toEqual([2_00, -22_00]);
});

/** A real account, and a player who keeps a record of it and answers truthfully. */
class TrueSaver {
  app = saver();
  today = 1;
  /** Each is `known` if the player logs or pledges it. */
  payments = [];
  /** By an entry's index, how many payments the account had before that money. */
  positions = new Map();
  untransferred = [];
  unlogged = [];
  exports = [];
  /** How many payments the newest balance that the app has seen includes. */
  seen = 0;

  get bank() {
    return this.app.on(this.today);
  }
  get nextIndex() {
    return this.app.ledger.entries.length;
  }
  balanceAfter = (count) =>
    this.payments.slice(0, count).reduce((sum, { cents }) => sum + cents, 1000_00);
  answersFor = (amounts, count) =>
    Object.fromEntries(amounts.map(({ index }) => [index, this.positions.get(index) < count]));
  book = (cents, known) => this.payments.push({ day: this.today, cents, known }) - 1;

  async wait(_, pick) {
    if (this.unlogged.some((at) => this.payments[at].day < this.today - 2)) await this.log();
    this.today += 1 + (pick % 4);
  }
  interest(cents) {
    this.book(cents, 0);
  }
  pay(cents, pick) {
    const signed = pick % 3 ? cents : -cents;
    this.unlogged.push(this.book(signed, signed));
  }
  async log() {
    for (const at of this.unlogged.splice(0)) {
      const { cents } = this.payments[at];
      const isAsked = paymentLike(this.app.ledger.accounts, cents, day(this.today));
      if (isAsked && at < this.seen) continue;
      this.positions.set(this.nextIndex, at);
      await this.bank.log(cents);
    }
  }
  async pledge(cents) {
    this.untransferred.push({ index: this.nextIndex, cents });
    await this.bank.transfer(cents);
  }
  /** Some pledges in one payment, perhaps rounded up. */
  transfer(extra, pick) {
    const pledges = this.untransferred.splice(0, 1 + pick);
    if (pledges.length === 0) return;
    const cents = pledges.reduce((sum, one) => sum + one.cents, 0);
    const at = this.book(cents + (pick % 2 ? extra : 0), cents);
    for (const { index } of pledges) this.positions.set(index, at);
  }
  async moved() {
    this.transfer(0, Infinity);
    const { accounts } = this.app.ledger;
    const asked = pledgesInDoubt(recordOf(accounts));
    if (accounts.pledged > 0) await this.bank.movePledges(this.answersFor(asked, this.seen));
  }
  async setBalance() {
    await this.log();
    this.seen = this.payments.length;
    await this.bank.setBalance(this.balanceAfter(this.seen));
  }
  export(_, pick) {
    const rows = this.payments.filter((one) => one.day >= this.today - 7 - pick);
    const count = this.payments.length;
    if (rows.length === 0) return;
    const file = statement(this.balanceAfter(count), ...rows.map((one) => [one.day, one.cents]));
    this.exports.push({ file, count });
  }
  async import(_, pick) {
    if (this.exports.length === 0) return;
    const { file, count } = this.exports.at(-1 - (pick % this.exports.length));
    this.app.on(this.today);
    const { rival, seemsNewest, payments, ifUsed, ifKept } = this.app.look(file);
    const isUsed = rival ? count > this.seen : seemsNewest;
    if (!isUsed && payments.length === 0) return;
    const asked = (isUsed ? ifUsed : ifKept).map(({ amount }) => amount);
    await importStatement(this.app.ledger, file, {
      closing: isUsed ? file.closing : null,
      answers: this.answersFor(asked, isUsed ? count : this.seen)
    });
    if (isUsed) this.seen = count;
  }
}

test('truthful answers always end on the true balance', () => {
  const acts =
    'wait interest pay pay log pledge pledge transfer moved setBalance export export import import import';
  const step = fc.tuple(
    fc.constantFrom(...acts.split(' ')),
    fc.constantFrom(2_50, 5_00, 7_50, 10_00, 25_00),
    fc.nat(7)
  );
  return fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 60, size: 'max' }), async (script) => {
      const player = new TrueSaver();
      for (const [act, cents, pick] of script) await player[act](cents, pick);
      await player.log();
      await player.moved();
      const { ledger } = player.app;
      // The app cannot know of interest that came after the last balance that it saw.
      const since = player.payments.slice(player.seen).reduce((sum, { known }) => sum + known, 0);
      expect(ledger.accounts.total).toBe(player.balanceAfter(player.seen) + since);

      if (player.payments.length === player.seen) return;
      player.export(0, 1000);
      await player.import(0, 0);
      expect(ledger.accounts.total).toBe(player.balanceAfter(Infinity));
    }),
    { numRuns: 300, seed: 21 }
  );
});
