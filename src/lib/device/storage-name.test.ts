import { expect, test } from 'vitest';
import { chooseSuffix } from './storage-name';

const OLD_DATA = { 'thrifty.venue.1': '{"event":{"id":"winter-fair"}}' };

/** One host name in one browser. The result opens the copy at a path, and returns its suffix. */
function host(stored = {}, { isFull = false, isSecureContext = true } = {}) {
  const items = { ...stored };
  const localStorage = {
    getItem: (key) => items[key] ?? null,
    setItem(key, value) {
      if (isFull) throw new DOMException('Full', 'QuotaExceededError');
      items[key] = value;
    }
  };
  return (path, { eventId, workerAt } = {}) => {
    const controller = workerAt ? { scriptURL: `https://example.org${workerAt}sw.js` } : null;
    const page = { localStorage, isSecureContext, navigator: { serviceWorker: { controller } } };
    return chooseSuffix(page, new URL(`https://example.org${path}`), eventId);
  };
}

test('only the first plain copy on a host has the plain names, also once the second is installed', () => {
  const open = host();
  expect([open('/a/'), open('/b/')]).toEqual(['', '@/b/']);
  expect([open('/b/', { workerAt: '/b/' }), open('/a/')]).toEqual(['@/b/', '']);
});

test('a new site leaves the first release’s data to the copy that stored it', () => {
  const open = host(OLD_DATA);
  expect(open('/new/', { eventId: 'spring-fair', workerAt: '/' })).toBe('@/new/');
  expect(open('/')).toBe('');
});

test('each copy of the first release that is updated in place keeps its data', () => {
  const open = host(OLD_DATA);
  expect(open('/a/', { workerAt: '/a/' })).toBe('');
  expect(open('/b/', { eventId: 'spring-fair', workerAt: '/b/' })).toBe('');
});

test('with no service worker to tell, a site takes the data that names its event', () => {
  expect(host(OLD_DATA)('/fair/', { eventId: 'winter-fair' })).toBe('');
  expect(host(OLD_DATA, { isSecureContext: false })('/fair/', { eventId: 'spring-fair' })).toBe('');
});

test('a site does not take the data of the copy that published it', () => {
  const open = host(OLD_DATA);
  open('/thrifty/');
  expect(open('/fair/', { eventId: 'winter-fair' })).toBe('@/fair/');
});

test('an address keeps its storage when another event, or none, is put there', () => {
  const open = host();
  expect([open('/a/', { eventId: 'winter-fair' }), open('/a/')]).toEqual(['@/a/', '@/a/']);
  expect([open('/b/'), open('/b/', { eventId: 'winter-fair' })]).toEqual(['', '']);
});

test('full storage still opens the first release’s data', () => {
  const open = host(OLD_DATA, { isFull: true });
  expect(open('/fair/', { eventId: 'winter-fair' })).toBe('');
  expect(open('/other/', { eventId: 'spring-fair' })).toBe('@/other/');
});
