import { readFileSync } from 'node:fs';
import { openSync } from 'fontkit';
import { expect, test } from 'vitest';

const subset = openSync('src/lib/ui/oxanium-basic.woff2');
const isDrawn = (sign) => subset.hasGlyphForCodePoint(sign.codePointAt(0));

const money = (locale) =>
  ['EUR', 'BRL', 'GBP', 'USD', 'CHF']
    .map((currency) => (-1234.5).toLocaleString(locale, { style: 'currency', currency }))
    .join('');

test.each([
  ['en', '‘’“”…–×−·'],
  ['de', 'ÄÖÜäöüß„“‚‘'],
  ['pt-BR', 'ÀÁÂÃÇÉÊÍÓÔÕÚàáâãçéêíóôõúºª']
])('the small display face has the letters, signs and money of %s', (locale, signs) => {
  expect([...(signs + money(locale))].filter((sign) => !isDrawn(sign))).toEqual([]);
});

test('the style sheet uses the small face for all that it has, and for nothing else', () => {
  const css = readFileSync('src/lib/ui/tokens.css', 'utf8');
  const [, ranges] = /oxanium-basic[^}]*unicode-range:([^;]+)/.exec(css);
  const listed = [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(([, first, last = first]) => {
    const [from, to] = [parseInt(first, 16), parseInt(last, 16)];
    return Array.from({ length: to - from + 1 }, (_, at) => from + at);
  });
  expect(listed).toEqual(subset.characterSet.filter((code) => subset.hasGlyphForCodePoint(code)));
});
