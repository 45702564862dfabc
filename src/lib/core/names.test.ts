import { expect, test } from 'vitest';
import cases from '$tests/cases/names.json';
import { explain } from './errors/explain';
import { numberedName, playerKey, shownName, tidyName } from './names';
import { nameProblem } from './word-filter';

const REAL_NAMES = [
  'Dickens',
  'Bich',
  'Dicko',
  'Dykes',
  'Dick Van Dyke',
  'Fukuoka',
  'Nigar',
  'Montenegro',
  'Nazir',
  'Hitchcock',
  'Babcock',
  'Cummings',
  'Analise',
  'Essex',
  'Sexton',
  'Matsushita',
  'Harshit',
  'Kshitij',
  'Titus',
  'Assad',
  'Fagan',
  'Nigel',
  'Penistone',
  'Pornchai',
  'Fukuda',
  'Phuc',
  'Shital',
  'Anusha',
  'Cumhur',
  'Assassin',
  'Grape',
  'Draper',
  'Spicer',
  'Peacock',
  'Yamashita',
  'Van Dyke',
  'Tito',
  'Wankhede',
  'Bass',
  'Bích Ngọc',
  'Liebich',
  'Fuksová',
  'Rangga',
  'Airlangga',
  'Dildora',
  'Abbos',
  'Гліб',
  'Pennisi',
  'Cocker',
  'Fu Hao',
  'Room 717',
  '#455',
  'علی‌رضا'
];

test.each([...cases.accept, ...cases.acceptAndKeepAsText, ...REAL_NAMES])(
  'accepts %s unchanged',
  (name) => {
    expect(tidyName(name)).toBe(name.normalize());
    expect(nameProblem(tidyName(name))).toBeNull();
  }
);

test.each(
  [...cases.samePlayer, ['Straße', 'STRASSE'], ['Sam', 'S\u200bam', 'Ｓａｍ']].map((names) => [
    names
  ])
)('%j are one player', (names) => {
  expect(new Set(names.map((name) => playerKey(tidyName(name)))).size).toBe(1);
  expect(playerKey(names[0])).not.toBe('');
});

test.each([...'`´‘’‛ʹʻʼʽ′＇'])('%s is an apostrophe', (mark) =>
  expect(playerKey(tidyName(`D${mark}Arcy`))).toBe(playerKey("D'Arcy"))
);

test.each([...'‐‑‒–—―−﹣－'])('%s is a hyphen', (mark) =>
  expect(playerKey(tidyName(`Jo${mark}Ann`))).toBe(playerKey('Jo-Ann'))
);

test.each([...'\u00a0\u2009\u202f\u3000'])('%j is a space', (mark) =>
  expect(playerKey(`Jo${mark}Ann`)).toBe(playerKey('Jo Ann'))
);

test('an apostrophe, a hyphen, a space and no mark make four names', () => {
  expect(new Set(["Jo'Ann", 'Jo-Ann', 'Jo Ann', 'JoAnn'].map(playerKey)).size).toBe(4);
});

test.each([...cases.becomesGuest, ' gUEST ', '\u3164', '\u200d', '\u2800'])(
  '%j is a Guest',
  (typed) => {
    expect(shownName(tidyName(typed))).toBe('Guest');
    expect(playerKey(tidyName(typed))).toBe('');
  }
);

test.each([...cases.tooLong, `a${'\u0301'.repeat(400)}`])('is too long: %s', (name) => {
  expect(explain(nameProblem(tidyName(name)))).toContain('too long');
});

test('fifteen graphemes fit, however many code points they take', () => {
  expect(nameProblem('👩‍👩‍👧‍👦'.repeat(15))).toBeNull();
  expect(explain(nameProblem('👩‍👩‍👧‍👦'.repeat(16)))).toContain('too long');
});

test('control characters and direction overrides are dropped', () => {
  expect(tidyName('\u202eA\u0000nn\t\n Lee')).toBe('Ann Lee');
});

test.each([
  'fuck',
  'fuk u',
  'realnigga',
  'faggotboy',
  'sillycunt',
  'cumslut',
  'pussyeater',
  'ilovecock',
  'shitstain',
  'Hitler',
  'nigga',
  'FUUUCK you',
  'xXfuckerXx',
  'f u c k',
  'f.u.c.k',
  'sh1t',
  'Shithead',
  'bullshit',
  'BigDick69',
  'dickhead',
  'MegaCockMan',
  'a$$hole',
  'cunt',
  'b1tch',
  'fu\u200dck',
  'wanker',
  'penis',
  'slut',
  'faggot',
  'rapist',
  'ass',
  'tits',
  'a55',
  '@55',
  'fuсk',
  'Li Fu fuck',
  'bigpenis',
  'pussy'
])('refuses %s', (name) =>
  expect(explain(nameProblem(tidyName(name)))).toContain('not for a public board')
);

test('an organiser’s own words are found through case, accents and punctuation', () => {
  expect(explain(nameProblem('Go Ä.c-m e!', ['acme']))).toContain('not for a public board');
  expect(nameProblem('Sam', ['acme', ' ', '!'])).toBeNull();
});

test('a numbered variant still fits', () => {
  expect(numberedName('Sam', 2)).toBe('Sam 2');
  expect(numberedName('Fifteen letters', 12)).toBe('Fifteen lett 12');
});
