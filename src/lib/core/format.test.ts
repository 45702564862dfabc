import { afterEach, expect, test } from 'vitest';
import { formatDay, formatDecimal, formatList, formatNumber, plural } from './format';
import { followLanguage, languageFor } from './language';

afterEach(() => followLanguage(() => 'en'));

test.each([
  [['de-AT'], 'de'],
  [['pt-PT', 'en'], 'pt-BR'],
  [['fr', 'DE-ch', 'en'], 'de'],
  [['en-US', 'de'], 'en'],
  [['tlh', 'constructor', ''], 'en'],
  [[], 'en']
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(languageFor(tags)).toBe(language);
});

test.each([
  ['en', ['−14,885', '4.50', '31 December', 'A, B and C']],
  ['de', ['−14.885', '4,50', '31. Dezember', 'A, B und C']],
  ['pt-BR', ['−14.885', '4,50', '31 de dezembro', 'A, B e C']]
])('numbers, days and lists in %s', (language, expected) => {
  followLanguage(() => language);
  expect([
    formatNumber(-14_885),
    formatDecimal(4.5, 2),
    formatDay('2026-12-31', { day: 'numeric', month: 'long' }),
    formatList(['A', 'B', 'C'])
  ]).toEqual(expected);
});

test('a plural takes the form of its count, and a name in it stays as it was typed', () => {
  followLanguage(() => 'pt-BR');
  const say = (count) =>
    plural(count, ['# ponto de {name}', '# pontos de {name}'], { name: '#{x}$&' });
  expect([0, 1, 2, 1_000_000].map(say)).toEqual([
    '0 pontos de #{x}$&',
    '1 ponto de #{x}$&',
    '2 pontos de #{x}$&',
    '1.000.000 pontos de #{x}$&'
  ]);
});
