import { expect, test } from 'vitest';
import { runOf } from '$tests/support/records';
import { claimCode, prizeBoard } from './prize';

const prizeRules = {
  ruleset: 'v1-classic',
  timeZone: 'Europe/Berlin',
  from: '2026-12-25T10:00',
  until: '2026-12-25T18:00',
  attempts: 0
};
const run = (name, score, time = '12:00', more = {}) =>
  runOf({ name, score, venue: 'booth', endedAt: Date.parse(`2026-12-25T${time}+01:00`), ...more });
const lines = (runs, more?) =>
  prizeBoard(runs, { ...prizeRules, ...more }).map(({ run }) => `${run.name} ${run.score}`);

test('the prize hours include their start and not their end', () => {
  const runs = [
    run('Early', 4, '09:59:59'),
    run('First', 3, '10:00'),
    run('Last', 2, '17:59:59'),
    run('Late', 1, '18:00')
  ];
  expect(lines(runs)).toEqual(['First 3', 'Last 2']);
  expect(lines(runs, { from: '', until: '' })).toHaveLength(4);
});

test.each([
  { pauses: 3 },
  { ruleset: 'v1-classic-assist' },
  { venue: 'practice' },
  { origin: 'test' },
  { staff: true },
  { hidden: true },
  { name: '' }
])('a run with %j cannot win', (fields) => {
  expect(lines([run('Sam', 9, '12:00', fields), run('Ann', 1, '12:00', { pauses: 2 })])).toEqual([
    'Ann 1'
  ]);
});

test('only a name’s first attempts count, and a run that could not win from its start uses none', () => {
  const runs = [
    run('SAM', 900, '13:00'),
    run('Sam', 5, '10:30', { ruleset: 'v1-classic-assist' }),
    run('Sam', 100, '11:00'),
    run('sam', 200, '12:00')
  ];
  expect(lines(runs, { attempts: 2 })).toEqual(['sam 200']);
});

test.each([{ pauses: 9 }, { hidden: true }, { isUnfinished: true }])(
  'an attempt with %j is used, though it cannot win',
  (fields) => {
    const runs = [run('Sam', 5, '10:30', fields), run('Sam', 100, '11:00')];
    expect([1, 2].map((attempts) => lines(runs, { attempts }))).toEqual([[], ['Sam 100']]);
  }
);

test('claim codes are short and differ from run to run', () => {
  const codes = Array.from({ length: 1000 }, () => claimCode(runOf()));
  expect(codes.filter((code) => !/^[A-Z2-9]{3}-[A-Z2-9]{3}$/.test(code))).toEqual([]);
  expect(new Set(codes).size).toBe(1000);
});
