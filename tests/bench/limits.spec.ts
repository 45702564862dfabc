/* eslint-disable no-empty-pattern -- Playwright reads a test's needs from this pattern. */
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { rostersIn } from '$lib/booth/tournament/roster';
import { readStatement } from '$lib/quest/bank/statement/read';
import { readBackup } from '$lib/quest/store/backup';
import { FrameCollector } from '$lib/ui/codes/collector';
import { readFrame, toFrameStream } from '$lib/ui/codes/frames';
import { botRecord } from '../support/records';
import { quantile, report } from './figures';
import { ownPeakMbDuring } from './memory';

const [HEAP_MB, SECONDS] = [300, 5];

test(`each stated limit, with a heap of ${HEAP_MB} MB and ${SECONDS} s for each`, ({}, info) => {
  const file = info.outputPath('limits.json');
  const { status, stderr } = spawnSync(
    process.execPath,
    [
      ...['node_modules/vitest/vitest.mjs', 'run', 'tests/fuzz/stated-limits.test.ts'],
      ...[`--testTimeout=${SECONDS * 1000}`, '--reporter=json', `--outputFile=${file}`]
    ],
    { env: { ...process.env, NODE_OPTIONS: `--max-old-space-size=${HEAP_MB}` }, encoding: 'utf8' }
  );
  const { assertionResults } = JSON.parse(readFileSync(file, 'utf8')).testResults[0];
  for (const { title, duration = NaN } of assertionResults)
    report(title.split(', is')[0], duration, 'ms', SECONDS * 1000);
  expect(status, stderr).toBe(0);
});

const listOf = (length, item) => Array.from({ length }, (_, at) => item(at));
const dayOf = (at) => new Date(Date.UTC(2015, 0, 1 + (at % 3000))).toISOString().slice(0, 10);

/** For each reader: a usual size, a maker of input of any size, and the reading. */
const READERS = {
  'Rows of a statement': [
    5000,
    (rows) =>
      `Date;Text;Amount\n${listOf(rows, (at) => `${dayOf(at)};Shop ${at};${at},50`).join('\n')}`,
    readStatement
  ],
  'Entries of a savings backup': [
    5000,
    (entries) =>
      JSON.stringify({
        ...JSON.parse(readFileSync('tests/stored/savings-v2.json', 'utf8')),
        ledger: listOf(entries, (at) => ({ kind: 'deposit', date: dayOf(at), saved: 100 }))
      }),
    readBackup
  ],
  'Lines of a list of players': [
    64,
    (lines) => listOf(lines, (at) => `${at + 1}. Zoë Berg ${at}\t${at}`).join('\n'),
    rostersIn
  ],
  'Runs in a hand-over’s codes': [
    200,
    (runs) => {
      const records = listOf(runs, (seed) => botRecord('novice', seed));
      const { partCount, frame } = toFrameStream(JSON.stringify(records));
      // A camera that misses one frame in ten.
      return listOf(2 * partCount, frame).filter((_, at) => at % 10 > 0);
    },
    (codes) => {
      const collector = new FrameCollector();
      expect(codes.some((code) => collector.add(readFrame(code)))).toBe(true);
    }
  ]
};

for (const [name, [usual, make, read]] of Object.entries(READERS))
  test(`${name}: the usual number and ten times as many`, async () => {
    for (const size of [usual, 10 * usual]) {
      const input = make(size);
      const peak = await ownPeakMbDuring(() => read(input));
      const times = listOf(5, () => {
        const before = process.cpuUsage();
        read(input);
        return process.cpuUsage(before).user / 1000;
      });
      report(`${name}: ${size}, CPU time`, quantile(times, 0.5), 'ms');
      report('  peak memory', peak, 'MB');
    }
  });
