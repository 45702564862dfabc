import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { readFileList } from '../../config/file-list';
import stored from '../stored/replays-v1.json' with { type: 'json' };
import { env, expectApp } from './support';

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe', timeout: 480_000 });

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'thrifty-install-'));
    writeFileSync(join(folder, 'package.json'), '{}');
    await use(folder);
    rmSync(folder, { recursive: true });
  }
});

const commandIn = (folder) => join(folder, 'node_modules/.bin/thrifty');

/** Runs the installed `thrifty <job>` on loopback for as long as `visit` takes. */
async function whileRunning(folder, job, visit) {
  const child = spawn(commandIn(folder), [job, '--port', '0'], { cwd: folder, env });
  const exited = once(child, 'exit');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  try {
    await expect.poll(() => output, { timeout: 60_000 }).toMatch(/is at \S+\n/);
    await visit(/is at (\S+)/.exec(output)[1]);
  } finally {
    child.kill();
    await exited;
  }
}

const SOURCES = {
  'a tarball': (folder) =>
    join(folder, run('.', 'npm', 'pack', '--pack-destination', folder).trim()),
  'the last commit, by git URL': () => `git+${pathToFileURL('.')}`
};

for (const [name, sourceIn] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves, runs a hub, exports and verifies`, async ({
    folder
  }) => {
    test.setTimeout(600_000);
    run(folder, 'npm', 'install', '--engine-strict', '--no-audit', sourceIn(folder));
    for (const path of [
      'build/.nojekyll',
      'build/third-party-notices.txt',
      'dist/third-party-notices.txt'
    ])
      expect(existsSync(join(folder, 'node_modules/thrifty', path)), path).toBe(true);

    await whileRunning(folder, 'serve', expectApp);
    await whileRunning(folder, 'hub', async (url) => {
      await expectApp(url);
      const ask = async (path) => (await fetch(`${url}api/${path}`)).json();
      expect(await ask('hello')).toMatchObject({ hub: 'thrifty', role: 'visitor' });
      expect(await ask('board')).toMatchObject({ rows: [] });
    });
    const pack = resolve('tests/stored/event-v1.json');
    run(folder, commandIn(folder), 'export', '--event', pack, '--out', 'site');
    expect(readFileSync(join(folder, 'site/index.html'), 'utf8')).toContain('Winter Fair');
    const exported = Object.keys(readFileList(join(folder, 'site')));
    for (const path of [...exported, '.nojekyll', '404.html'])
      expect(existsSync(join(folder, 'site', path)), path).toBe(true);
    expect(exported).toEqual(
      expect.arrayContaining(Object.keys(readFileList(join(folder, 'node_modules/thrifty/build'))))
    );

    const [{ replay, score }] = stored;
    expect(JSON.parse(run(folder, commandIn(folder), 'verify', replay))).toMatchObject({ score });
  });
}
