import { afterEach, expect, test, vi } from 'vitest';
import { shareFile } from './share-file';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['backup.json', 'application/json', 'backup.txt', 'text/plain'],
  ['runs.csv', 'text/csv', 'runs.csv', 'text/csv']
])('%s reaches the share sheet as a type that Android permits', async (name, type, ...expected) => {
  const share = vi.fn();
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  vi.stubGlobal('navigator', { canShare: () => true, share });
  expect(await shareFile(new File(['Zoë'], name, { type }))).toBe(true);
  const [shared] = share.mock.calls[0][0].files;
  expect([shared.name, shared.type]).toEqual(expected);
  expect(await shared.text()).toBe('Zoë');
});
