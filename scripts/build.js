// Builds the site and the command. It logs to stderr, because `npm pack` runs it and owns stdout.
import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const commands = [
  'svelte-kit sync',
  'vite build --logLevel warn',
  // The service worker lists the files of the site, so it is built after them.
  'vite build --logLevel warn --config config/vite.service-worker.ts',
  'vite build --logLevel warn --config config/vite.cli.ts'
];

console.error('Building Thrifty…');
for (const command of commands) {
  const { status } = spawnSync(command, { shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

const pack = process.env.THRIFTY_EVENT;
if (pack) {
  const site = '.svelte-kit/event-site';
  rmSync(site, { recursive: true, force: true });
  const exporting = ['dist/cli.js', 'export', '--event', pack, '--out', site];
  const { status } = spawnSync(process.execPath, exporting, { stdio: ['ignore', 'ignore', 2] });
  // Also after a failure, so that our own site is not uploaded in place of the event's.
  rmSync('build', { recursive: true });
  if (status !== 0) process.exit(status ?? 1);
  cpSync(site, 'build', { recursive: true });
}
