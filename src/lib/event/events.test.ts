import { expect, test } from 'vitest';
import { eventWith } from '$tests/support/events';
import { refusalOf } from '$tests/support/refusal';
import { eventCode } from './events';
import { addressWarning, practiceLink, themeInLink, tidyAddress } from './practice-link';
import { parseEvent } from './schema';
import { THEMES } from './themes';

const base = eventWith();
const pictures = { revision: 1, byName: { logo: 'data:image/png;base64,AAAA' } };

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
  ...['http://example.org/', 'javascript:alert(1)', 'https://', ''].map((link) => [
    'settings.brand.callToAction.link',
    eventWith({}, { callToAction: { words: 'Join us', link } })
  ]),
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
  expect(themeInLink(new URLSearchParams('event=x&colours=red'))).toBeNull();
});

test('a typed address is made whole, or refused', () => {
  expect(tidyAddress(' Example.org/play ')).toBe('https://example.org/play');
  expect(tidyAddress('münchen.example')).toBe('https://xn--mnchen-3ya.example/');
  expect(tidyAddress('http://[::1]:4173')).toBe('http://[::1]:4173/');
  for (const typed of ['my site', 'ftp://example.org', 'www.example,org', 'example;org', '.org'])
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
