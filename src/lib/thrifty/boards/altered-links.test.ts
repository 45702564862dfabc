import { expect, test } from 'vitest';
import { linkFragment } from '$lib/thrifty/rules/replay/link';
import { botRecord } from '$tests/support/records';
import { readSharedRun } from './shared-run';

const { replay } = botRecord('regular', 1);
const linkFor = (name) => `https://example.org/thrifty/watch/#${linkFragment(replay, name)}`;
const redirected = (link) => `https://filter.example/?url=${encodeURIComponent(link)}&data=05`;
const LINK = linkFor('Zoë M.');

test.each([
  `${LINK}?utm_source=chat&utm_medium=share`,
  `${LINK}#:~:text=Play`,
  `${LINK}/`,
  `**${LINK}**`,
  LINK.replace('&', '?fbclid=1&'),
  LINK.replace('&', '&amp;'),
  LINK.replace('%20', '+'),
  LINK.replace(/[_-]/g, '\\$&'),
  LINK.replace(/.{40}/g, '$&\u200b'),
  LINK.replace(/#.*/, (fragment) => `#${encodeURIComponent(fragment.slice(1))}`),
  `${LINK.replace(/.{72}(?=.*&)/g, '$&\r\n> ')} See you`,
  redirected(LINK),
  redirected(redirected(LINK))
])('opens a link that another app has altered (%#)', (text) =>
  expect(readSharedRun(text)).toMatchObject({ replay, name: 'Zoë M.' })
);

test('opens a link with no name, whatever was added after it', () => {
  for (const added of ['?utm_source=chat', '%3Futm_source=chat', '&fbclid=1', '#top', '/'])
    expect(readSharedRun(linkFor('') + added)).toMatchObject({ replay, name: '' });
});

test.each(['#Thor?', 'a+b/c', '%23Th'])('the name %s is not taken for an alteration', (name) => {
  expect(readSharedRun(linkFor(name)).name).toBe(name);
  expect(readSharedRun(redirected(linkFor(name))).name).toBe(name);
});
