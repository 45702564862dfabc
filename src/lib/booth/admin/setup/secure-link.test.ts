import { expect, test } from 'vitest';
import { refusalOf } from '$tests/support/refusal';
import { secureLink } from './secure-link';

test.each([
  [' bank.example/youth ', 'https://bank.example/youth'],
  ['HTTPS://Bank.example', 'https://bank.example/'],
  ['bank.example:8443/a', 'https://bank.example:8443/a'],
  [' ', '']
])('%j becomes %j', (typed, link) => expect(secureLink(typed)).toBe(link));

test.each([
  ['http://bank.example/', 'must begin with https://'],
  ['javascript:alert(1)', 'must begin with https://'],
  ['mailto:sam@bank.example', 'must begin with https://'],
  ['sam@bank.example', 'not a web address'],
  ['our site', 'not a web address'],
  ['bank', 'not a web address'],
  [`bank.example/${'a'.repeat(40)}`, 'up to 50 characters']
])('%j is refused', (typed, cause) =>
  expect(refusalOf(() => secureLink(typed, 50))).toContain(cause)
);
