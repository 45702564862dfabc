import { expect, test } from 'vitest';
import { hubAddressFrom } from './address';

test.each([
  [' Hub.Example.org ', 'https:', 'https://hub.example.org/'],
  ['https://example.org/thrifty?x=1#y', 'https:', 'https://example.org/thrifty/'],
  ['localhost:4174', 'https:', 'http://localhost:4174/'],
  ['192.168.1.20:4174', 'http:', 'http://192.168.1.20:4174/']
])('reads %s from an %s page', (typed, protocol, address) =>
  expect(hubAddressFrom(typed, protocol)).toBe(address)
);

test.each([
  ['192.168.1.20:4174', 'net.needsHttps'],
  ['ftp://example.org', 'net.notAnAddress'],
  ['our hub', 'net.notAnAddress']
])('refuses %s from an HTTPS page', (typed, cause) =>
  expect(() => hubAddressFrom(typed, 'https:')).toThrow(cause)
);
