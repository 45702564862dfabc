import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { report } from './figures';

const FUZZ_SCALE = process.env.FUZZ_SCALE ?? '20';

// The parsers need Svelte's compiler, so they run under Vitest: one process each, for its own peak.
const vitest = (...args) =>
  spawnSync(
    process.execPath,
    ['node_modules/vitest/vitest.mjs', ...args, 'tests/fuzz/parsers.test.ts'],
    { env: { ...process.env, FUZZ_SCALE }, encoding: 'utf8' }
  );

// eslint-disable-next-line no-empty-pattern -- Playwright reads a test's needs from this pattern.
test(`each parser, on ${FUZZ_SCALE} times the cases and on its largest inputs`, ({}, info) => {
  test.setTimeout(0);
  const parsers = [...vitest('list').stdout.matchAll(/> '(.+)':/g)].map(([, name]) => name);
  expect(parsers).not.toEqual([]);
  for (const name of parsers) {
    const file = info.outputPath(`${name}.json`);
    vitest('run', '-t', `^'${name}':`, '--reporter=json', `--outputFile=${file}`);
    const { status, failureMessages, meta } = JSON.parse(
      readFileSync(file, 'utf8')
    ).testResults[0].assertionResults.find(({ title }) => title.startsWith(`'${name}':`));
    expect
      .soft({ name, status, failureMessages })
      .toEqual({ name, status: 'passed', failureMessages: [] });
    if (status !== 'passed') continue;
    console.log(`${name}: ${meta.read} read, ${meta.refused} refused`);
    report(`  slowest: ${meta.slowest.about}`, meta.slowest.ms, 'ms');
    report('  peak resident memory, above the process at rest', meta.peakMb, 'MB', 300);
  }
});
