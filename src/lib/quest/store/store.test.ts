import 'fake-indexeddb/auto';
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accountsOf } from '$lib/quest/bank/ledger';
import { refusalOf } from '$tests/support/refusal';
import { readBackup } from './backup';
import { questStoreOf } from './database';
import { currencyOf } from './profile';
import { writeBackup } from './write-backup';

const text = readFileSync('tests/stored/savings-v1.json', 'utf8');
const ENTRY = { kind: 'deposit', date: '2026-12-25', saved: 1_00 };

test('a stored savings backup opens whole', () => {
  const saved = readBackup(text);
  expect(JSON.parse(writeBackup(saved))).toEqual({ ...JSON.parse(text), version: 2 });
  expect(accountsOf(saved.ledger)).toMatchObject({ saved: 1_226_89, pledged: 5_00 });
});

test('a stored backup of version 2 opens with its remembered layout', () => {
  const second = readFileSync('tests/stored/savings-v2.json', 'utf8');
  const saved = readBackup(second);
  expect(JSON.parse(writeBackup(saved))).toMatchObject(JSON.parse(second));
  expect([accountsOf(saved.ledger).saved, saved.profile.layouts.length]).toEqual([1_250_00, 1]);
});

test('a backup keeps its currency, and one without is in euros', () => {
  const { profile, ledger } = readBackup(text);
  const backupIn = (currency) => writeBackup({ profile: { ...profile, currency }, ledger });
  expect([profile, readBackup(backupIn('BRL')).profile].map(currencyOf)).toEqual(['EUR', 'BRL']);
  expect(refusalOf(() => readBackup(backupIn('JPY')))).toContain('profile.currency');
});

test('entries from a clock that was far off do not spoil a backup', () => {
  expect(readBackup(text.replaceAll('2026-12-25', '2126-12-25')).ledger[0].date).toBe('2126-12-25');
});

test.each([
  ['Date;Amount', 'not a Savings Quest backup'],
  [text.slice(0, 200), 'cut short'],
  [readFileSync('tests/stored/event-v1.json', 'utf8'), 'belongs to Thrifty'],
  [text.replace('"version":1', '"version":3'), 'newer version'],
  [
    text.replace('"kind":"balance"', '"kind":"months"'),
    'its ledger.0.kind is missing or not valid'
  ],
  [text.replace('"pledged":500', '"pledged":-500'), 'does not add up']
])('backup %# is refused', (file, why) => {
  expect(refusalOf(() => readBackup(file))).toContain(why);
});

test('each bank has its own store, and a window that is behind cannot write', async () => {
  const [own, demo] = [questStoreOf('own'), questStoreOf('demo')];
  const saved = readBackup(text);
  const { id } = saved.profile;
  const { length } = saved.ledger;
  await own.replace(saved);
  expect(await demo.read()).toBeNull();
  expect(await demo.append(id, 0, ENTRY)).toBe(false);
  expect([await own.append(id, length, ENTRY), await own.append(id, length, ENTRY)]).toEqual([
    true,
    false
  ]);
  expect((await own.read()).ledger).toEqual([...saved.ledger, ENTRY]);

  await own.replace(null);
  await own.update(id, { look: 1 });
  expect([await own.append(id, length + 1, ENTRY), await own.read()]).toEqual([false, null]);
});

test('a database that does not answer is given up on, and the entry never lands', async () => {
  const own = questStoreOf('own');
  const saved = readBackup(text);
  await own.replace(saved);
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const appending = own.append(saved.profile.id, saved.ledger.length, ENTRY);
  vi.advanceTimersByTime(8000);
  await expect(appending).rejects.toMatchObject({ name: 'TimeoutError' });
  expect((await own.read()).ledger).toEqual(saved.ledger);
});
