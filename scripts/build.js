// Builds the site and the command. It logs to stderr, because `npm pack` runs it and owns stdout.
import { spawnSync } from 'node:child_process';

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
