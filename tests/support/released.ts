// The site and the command of release 0.1.0, built from this repository's history.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const RELEASED = 'e98d573';
/** Git and every tool pass over node_modules, and the command finds its SQLite driver there. */
const KEPT = resolve(`node_modules/.cache/thrifty-${RELEASED}`);

/** A shallow clone or a downloaded archive has not. */
export const hasRelease = () => spawnSync('git', ['cat-file', '-e', RELEASED]).status === 0;

function build() {
  const source = mkdtempSync(join(tmpdir(), 'thrifty-released-'));
  const env = { ...process.env, THRIFTY_EVENT: '', PUBLIC_THRIFTY_HUB: '' };
  const run = (command, ...words) =>
    execFileSync(command, words, { cwd: source, env, stdio: 'pipe' });
  try {
    if (!hasRelease()) throw new Error(`This needs a clone whose history has commit ${RELEASED}.`);
    execFileSync('git', ['archive', '-o', join(source, 'source.tar'), RELEASED]);
    run('tar', '-xf', 'source.tar');
    run('npm', 'ci', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund');
    run('npm', 'run', 'build');
    // The folder gets its name last, so that a build that was cut short is never used.
    mkdirSync(resolve(KEPT, '..'), { recursive: true });
    const copy = mkdtempSync(`${KEPT}-`);
    for (const name of ['build', 'dist', 'package.json'])
      cpSync(join(source, name), join(copy, name), { recursive: true });
    renameSync(copy, KEPT);
  } finally {
    rmSync(source, { recursive: true });
  }
}

/** Where the release's `site` and `cli` are. The first call builds them, which needs npm's registry. */
export function released() {
  if (!existsSync(KEPT)) build();
  return { site: join(KEPT, 'build'), cli: join(KEPT, 'dist/cli.js') };
}
