// A browser that is killed as a crash would kill it, and started again on the same profile.
import { execFileSync } from 'node:child_process';
import { expect, test as base } from '../support/app';
import { startDevice } from '../support/device';

/** The id of the browser's process group, once it is sure that this test started it. */
async function groupOf(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser');
  const family = execFileSync('ps', ['-o', 'ppid=,pgid=', '-p', id], { encoding: 'utf8' });
  expect(family.trim().split(/\s+/).map(Number)).toEqual([process.pid, id]);
  return id;
}

export const test = base.extend({
  /** Starts the browser. Its `kill` resolves once the browser has gone. */
  start: ({ faults, baseURL }, use, info) =>
    use(async () => {
      const options = { serviceWorkers: 'block', baseURL };
      const { context, page } = await startDevice(info.outputPath('profile'), faults, options);
      const group = await groupOf(context);
      const closed = new Promise((resolve) => context.on('close', resolve));
      return { context, page, closed, kill: () => (process.kill(-group, 'SIGKILL'), closed) };
    })
});
