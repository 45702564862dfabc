import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { followLanguage, LANGUAGE_IDS } from '$lib/core/language';
import { CURRENCIES, followCurrency, money } from '$lib/core/money';
import { refusalOf } from '$tests/support/refusal';
import { readTypedAmount } from './amounts';

test.each([
  ['0,50', [50]],
  ['0.50', [50]],
  [',5', [50]],
  ['€ 5', [500]],
  [' 5 EUR ', [500]],
  ['5,- €', [500]],
  ['+5 Euro', [500]],
  ['５', [500]],
  ['19.99', [1999]],
  ['1.234,56', [123456]],
  ['1,234.56', [123456]],
  ['1 234,56', [123456]],
  ['1’234.56', [123456]],
  ['1.234.567', [123456700]],
  ['0.500', [50]],
  ['1.234', [123400, 123]],
  ['1,500', [150000]]
])('“%s” means %j cents', (typed, cents) => {
  expect(readTypedAmount(typed)).toEqual(cents);
});

test('in Portuguese 1.234 is over a thousand, and 1,234 is asked about', () => {
  followLanguage(() => 'pt-BR');
  onTestFinished(() => followLanguage(() => 'en'));
  expect(['1.234', '1,234'].map(readTypedAmount)).toEqual([[123400], [123400, 123]]);
});

test.each([
  ['', 'Type an amount'],
  ['five', '“five” is not an amount'],
  ['$5', 'is in “$”, but your ledger is in EUR'],
  ['1e3', 'not an amount'],
  ['1,23,4', 'not an amount'],
  ['5 5', 'not an amount'],
  ['5€50', 'not an amount'],
  ['-5', 'without a minus sign'],
  ['0,005', 'two decimal places'],
  ['999999999999', 'The largest amount is €100,000,000']
])('“%s” is refused: %s', (typed, why) => {
  expect(refusalOf(() => readTypedAmount(typed))).toContain(why);
});

test('an amount as it is shown, in any language and currency, reads back to the cent', () => {
  onTestFinished(() => (followLanguage(() => 'en'), followCurrency(() => 'EUR')));
  const [languages, currencies] = [
    fc.constantFrom(...LANGUAGE_IDS),
    fc.constantFrom(...CURRENCIES)
  ];
  fc.assert(
    fc.property(fc.nat(2e9), languages, currencies, (cents, language, currency) => {
      followLanguage(() => language);
      followCurrency(() => currency);
      expect(readTypedAmount(money(cents))).toEqual([cents]);
    })
  );
});

test.each([
  ['١٢٫٥٠', 12_50],
  ['\u200f١٬٢٣٤٫٥٠ €', 1234_50],
  ['۲۵', 25_00],
  ['１２．５０', 12_50],
  ['１２。５', 12_50]
])('the amount %s is %i cents', (typed, cents) => expect(readTypedAmount(typed)).toEqual([cents]));
