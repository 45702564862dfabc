// A life is stored only as its ledger, which two windows may write to. No file can bring one in.
import fc from 'fast-check';
import { expect } from 'vitest';
import { AppError } from '$lib/core/errors/error';
import { DemoBank, demoOpening } from '$lib/quest/bank/demo-bank';
import { answersOf } from '$lib/quest/rules/life/events';
import { eventOf, isOver, scoreOf, sumOf } from '$lib/quest/rules/life/life';
import { entryTitleWithAmount } from '$lib/quest/ui/money/entry-text';
import { ledgerWith } from '../support/ledgers';
import { everySplit } from '../support/lives';

const SPLITS = everySplit(1);
const AMOUNTS = [0, 1, -1, 0.5, NaN, 5000, -5000, 2 ** 53, -(2 ** 53)];

function takeTurn(bank, seen, pick) {
  if (isOver(seen)) return;
  const answers = answersOf(seen);
  return eventOf(seen)
    ? bank.answer(seen, answers[pick % answers.length])
    : bank.liveYear(seen, SPLITS[pick % SPLITS.length]);
}

/** `lives` has the life after each act so far, any of which another window may still be showing. */
const ACTS = {
  turn: (bank, lives, pick) => takeTurn(bank, lives.at(-1), pick),
  staleTurn: (bank, lives, pick) => takeTurn(bank, lives[pick % lives.length], pick),
  transfer: (bank, _, pick) => bank.transfer(AMOUNTS[pick % AMOUNTS.length]),
  undo: (bank, lives, pick) => bank.undo(pick % lives.length)
};

export const LIFE = {
  name: 'stored life',
  cases: 60,
  inputs: fc.record({
    questId: fc.oneof(
      fc.string(),
      fc.noBias(fc.nat()).map((seed) => seed.toString(16))
    ),
    script: fc.array(
      fc.tuple(fc.constantFrom('turn', 'turn', ...Object.keys(ACTS)), fc.noBias(fc.nat())),
      { maxLength: 70, size: 'max' }
    )
  }),
  largest: 1000,
  extremes: {
    'saving a cent at a time': (size) => ({
      questId: '1',
      script: Array(size).fill(['transfer', 1])
    })
  },
  refusal: AppError,
  async read({ questId, script }) {
    const ledger = ledgerWith([demoOpening('2025-12-01')]);
    const bank = new DemoBank(ledger, questId);
    const lives = [bank.lifeIn(ledger.accounts)];
    let refusal;
    for (const [act, pick] of script) {
      const before = ledger.entries.length;
      await ACTS[act](bank, lives, pick)?.catch((error) => {
        expect(error).toBeInstanceOf(AppError);
        expect(ledger.entries).toHaveLength(before);
        refusal = error;
      });
      lives.push(bank.lifeIn(ledger.accounts));
    }

    const stored = ledgerWith(structuredClone(ledger.entries));
    const life = new DemoBank(stored, questId).lifeIn(stored.accounts);
    expect(life).toEqual(lives.at(-1));
    expect(stored.accounts.saved).toBe(sumOf(life.pots));
    for (const cents of [life.debt, ...Object.values(life.pots)])
      expect(Number.isSafeInteger(cents) && cents >= 0).toBe(true);
    expect(scoreOf(life)).toSatisfy(Number.isSafeInteger);
    for (const entry of stored.entries)
      expect(entryTitleWithAmount(entry, stored.entries)).not.toMatch(/NaN|undefined/);
    if (refusal) throw refusal;
  }
};
