import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AppError } from '$lib/core/errors/error';
import { answersOf } from '$lib/quest/rules/life/events';
import { eventOf, isOver, sumOf } from '$lib/quest/rules/life/life';
import { ledgerWith } from '$tests/support/ledgers';
import { everySplit, splitOf } from '$tests/support/lives';
import { rejectionOf } from '$tests/support/refusal';
import { DemoBank, demoOpening } from './demo-bank';

const SPLITS = everySplit(2);

test('whatever is played, the ledger holds what the life’s pots hold, to the cent', () => {
  const acts = fc.array(
    fc.tuple(fc.constantFrom('turn', 'turn', 'turn', 'transfer', 'undo'), fc.nat(500_00)),
    { minLength: 30, maxLength: 60 }
  );
  const played = fc.asyncProperty(fc.nat(), acts, async (seed, script) => {
    const ledger = ledgerWith([demoOpening('2025-12-01')]);
    const bank = new DemoBank(ledger, seed.toString(16));
    for (const [act, pick] of script) {
      const life = bank.lifeIn(ledger.accounts);
      if (isOver(life)) break;
      const answers = answersOf(life);
      if (act === 'turn' && eventOf(life)) await bank.answer(life, answers[pick % answers.length]);
      else if (act === 'turn') await bank.liveYear(life, SPLITS[pick % SPLITS.length]);
      else
        await (
          act === 'undo'
            ? bank.undo(ledger.entries.length - 1 - (pick % 2))
            : bank.transfer(pick - 250_00)
        ).catch((error) => expect(error).toBeInstanceOf(AppError));
      const { pots, debt } = bank.lifeIn(ledger.accounts);
      expect(ledger.accounts.saved).toBe(sumOf(pots));
      expect([debt, ...Object.values(pots)].every((c) => Number.isInteger(c) && c >= 0)).toBe(true);
    }
  });
  return fc.assert(played, { seed: 1, numRuns: 40 });
});

test('only the emergency fund can be taken out, and a turn cannot be undone', async () => {
  const ledger = ledgerWith([demoOpening('2025-12-01')]);
  const bank = new DemoBank(ledger, '3');
  await bank.liveYear(bank.lifeIn(ledger.accounts), splitOf({ sparplan: 5 }));
  expect(await rejectionOf(bank.transfer(-1_00))).toContain('emergency fund has only €0.00');
  await expect(bank.undo(1)).rejects.toThrow(AppError);
});

test('a demo from 0.1.0 starts its life with its savings in the emergency fund', () => {
  const { stores } = JSON.parse(
    readFileSync('tests/stored/database-thrifty-quest-v1.json', 'utf8')
  );
  const ledger = ledgerWith(stores[0].rows);
  expect(new DemoBank(ledger, stores[2].rows[0].id).lifeIn(ledger.accounts)).toMatchObject({
    pots: splitOf({ fund: 105_02 }),
    years: []
  });
});
