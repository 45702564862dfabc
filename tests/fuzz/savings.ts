import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect } from 'vitest';
import { AppError } from '$lib/core/errors/error';
import { SAVINGS_FILE } from '$lib/core/stored-file';
import { MAX_CENTS, readTypedAmount } from '$lib/quest/bank/amounts';
import { accountsOf } from '$lib/quest/bank/ledger';
import { importStatement } from '$lib/quest/bank/reconcile';
import {
  AmbiguousStatement,
  columnAnswers,
  UnknownLayout
} from '$lib/quest/bank/statement/questions';
import { readStatement } from '$lib/quest/bank/statement/read';
import { journeyAt } from '$lib/quest/rules/absence';
import { monthsToReach } from '$lib/quest/rules/projection';
import { GOAL } from '$lib/quest/rules/tuning';
import { readBackup } from '$lib/quest/store/backup';
import { writeBackup } from '$lib/quest/store/write-backup';
import { entryTitleWithAmount } from '$lib/quest/ui/money/entry-text';
import { ledgerWith } from '../support/ledgers';
import { traitsAt } from '../support/savers';
import { LIFE } from './life';
import { costlyFields, filled, longRuns, mutatedJson, mutatedText } from './mutations';

const BACKUP = JSON.parse(readFileSync('tests/stored/savings-v1.json', 'utf8'));
const WITH_GOALS = JSON.parse(readFileSync('tests/stored/savings-v2.json', 'utf8'));
const STATEMENTS = readdirSync('tests/cases/bank')
  .filter((file) => file.endsWith('.csv'))
  .map((file) => readFileSync(`tests/cases/bank/${file}`, 'utf8'));

/** Answers each question with its first choice, as a player might. */
function readAnswering(text, answers = {}) {
  try {
    return readStatement(text, answers);
  } catch (error) {
    if (error instanceof UnknownLayout)
      return readAnswering(text, { ...answers, ...columnAnswers(error.question.guess) });
    if (!(error instanceof AmbiguousStatement)) throw error;
    expect(answers).not.toHaveProperty(error.topic);
    return readAnswering(text, { ...answers, [error.topic]: error.readings[0].answer });
  }
}

export const SAVINGS_PARSERS = [
  LIFE,
  {
    name: 'bank statement',
    cases: 600,
    inputs: mutatedText(STATEMENTS),
    largest: 10 * 2 ** 20,
    extremes: {
      ...longRuns('', [';', '"', '\r', 'a']),
      ...longRuns('Date;Amount\n2025-01-02;', ['1', ' ', ';', '"', '" ', '\n', '\r', '€']),
      ...longRuns('Date;Amount;Product\n2025-01-02;1;', ['a', '\n2025-01-02;1']),
      ...longRuns('2025-01-02;1', [';1', '\n2025-01-02;1', '\nSaldo;1']),
      ...longRuns('Date;Amount', ['\nDate;Amount', '\nAccount\nDate;Amount']),
      'the most rows, each of the most cells': (size) =>
        `Date;Amount\n${`2025-01-02;1${filled(';', Math.max(1, size / 50_000 - 14))}\n`.repeat(50_000)}`
    },
    refusal: AppError,
    async read(text) {
      const statement = readAnswering(text);
      const ledger = ledgerWith([...BACKUP.ledger]);
      const answers = ledger.entries.map(() => true);
      await importStatement(ledger, statement, { closing: statement.closing, answers });
      // Whatever an import lets into the ledger has to come back from a backup.
      const saved = { profile: BACKUP.profile, ledger: ledger.entries };
      expect(readBackup(writeBackup(saved)).ledger.at(-1).payments).toHaveLength(
        ledger.entries.at(-1).payments.length
      );
    }
  },
  {
    name: 'typed amount',
    cases: 300,
    inputs: fc.oneof(mutatedText(['1.234,56', '€ 5', '0.50']), fc.string()),
    largest: 1_000_000,
    extremes: longRuns('1', ['0', ' ', '.000', '€']),
    refusal: AppError,
    read(text) {
      for (const cents of readTypedAmount(text))
        expect(Number.isInteger(cents) && cents >= 0 && cents <= MAX_CENTS).toBe(true);
    }
  },
  {
    name: 'savings backup',
    cases: 400,
    inputs: mutatedJson([BACKUP, WITH_GOALS]),
    largest: SAVINGS_FILE.bytes - 100_000,
    extremes: costlyFields(BACKUP, ['ledger', 'lessons']),
    refusal: AppError,
    read(text) {
      const { profile, ledger } = readBackup(text);
      const { total } = accountsOf(ledger);
      for (const entry of ledger)
        expect(entryTitleWithAmount(entry, ledger)).not.toMatch(/NaN|undefined/);
      expect(monthsToReach(GOAL, total, profile.plan) ?? 0).toBeLessThan(Infinity);
      const journey = journeyAt(Date.UTC(2027, 5), profile.journey, traitsAt(total));
      expect(journey.adventure.wins).toBeGreaterThanOrEqual(profile.journey.adventure.wins);
    }
  }
];
