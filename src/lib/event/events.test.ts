import { expect, test } from 'vitest';
import { eventWith } from '$tests/support/events';
import { refusalOf } from '$tests/support/refusal';
import { editEvent, eventCode, mergeEvents } from './events';
import { addressWarning, practiceLink, themeInLink, tidyAddress } from './practice-link';
import { parseEvent } from './schema';
import { THEMES } from './themes';

const base = eventWith();
const pictures = { revision: 1, byName: { logo: 'data:image/png;base64,AAAA' } };

test('settings, pictures and the first result merge apart, in either order', () => {
  const result = { closedAt: 5, closedOn: 'Laptop', winners: [], drawn: null, tickets: 0 };
  const a = { ...base, pictures, result };
  const b = { ...editEvent(base, { name: 'Renamed' }), result: { ...result, closedAt: 6 } };
  expect(mergeEvents(a, b)).toEqual({ ...b, pictures, result });
  expect(mergeEvents(b, a)).toEqual(mergeEvents(a, b));
});

test('many edits to one setting undo no edit to another', () => {
  const typed = ['H', 'Ha', 'Hall'].reduce(
    (event, tagline) => editEvent(event, {}, { tagline }),
    base
  );
  const other = editEvent(base, { blockedWords: ['acme'] }, { title: 'Gear', tagline: 'Other' });
  expect(mergeEvents(typed, other).settings).toMatchObject({
    blockedWords: ['acme'],
    brand: { title: 'Gear', tagline: 'Hall' }
  });
  expect(mergeEvents(other, typed)).toEqual(mergeEvents(typed, other));
});

test('product links outlast a merge with a copy from an app that does not know them', () => {
  const linked = editEvent(base, {}, { productLinks: { etf: 'https://bank.example/' } });
  const older = { ...base, revisions: linked.revisions };
  expect([mergeEvents(linked, older), mergeEvents(older, linked)]).toEqual([linked, linked]);
});

test('the matching code follows the event and its settings, but not its pictures', () => {
  const others = [{ ...base, id: 'f'.repeat(24) }, eventWith({ idleSeconds: 99 })];
  expect(eventCode({ ...parseEvent(base), pictures })).toBe(eventCode(base));
  expect(others.map(eventCode)).not.toContain(eventCode(base));
});

test.each([
  ['settings.timeZone', eventWith({ timeZone: 'Mars/Olympus' })],
  ['settings.publicAddress', eventWith({ publicAddress: 'javascript:alert(1)' })],
  [
    'settings.brand.colours.glow',
    eventWith({}, { colours: { ...THEMES.cloud.colours, glow: 'red;x:y' } })
  ],
  [
    'pictures.byName.logo',
    { ...base, pictures: { revision: 1, byName: { logo: 'https://example.org/a.png' } } }
  ],
  [
    'pictures.byName.logo',
    { ...base, pictures: { revision: 1, byName: { logo: 'data:image/svg+xml;base64,AAAA' } } }
  ]
])('a bad %s is named', (path, event) => expect(parseEvent(event)).toBe(path));

test('a practice link carries the name and colours as they are', () => {
  const theme = { name: 'Fair & <Fête> #1', colours: THEMES.neutral.colours };
  const link = new URL(practiceLink('https://example.org/play/?a=1', theme));
  expect(themeInLink(link.searchParams)).toEqual(theme);
  expect(
    themeInLink(new URLSearchParams('event=x&colours=ffffff-ffffff-ffffff-ffffff'))
  ).toBeNull();
  expect(themeInLink(new URLSearchParams('event=x&colours=red'))).toBeNull();
});

test('a typed address is made whole, or refused', () => {
  expect(tidyAddress(' Example.org/play ')).toBe('https://example.org/play');
  for (const typed of ['my site', 'ftp://example.org'])
    expect(refusalOf(() => tidyAddress(typed))).toContain('not a web address');
});

test.each([
  'localhost:4173',
  '127.0.0.1',
  '192.168.1.20',
  '10.0.0.5',
  '172.20.1.1',
  '[::1]',
  'laptop',
  'booth.local'
])('a phone cannot reach %s', (host) =>
  expect(addressWarning(`https://${host}/`)).toContain('cannot reach')
);

test('a public address passes, with a word about plain HTTP', () => {
  expect(['https://example.org/', 'https://10.example.org/'].map(addressWarning)).toEqual([
    null,
    null
  ]);
  expect(addressWarning('http://example.org/')).toContain('HTTPS');
});
