// Memory as Linux counts it.
import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

function mbOf(pid, field) {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(status)[1]) * 1.024e-3;
}

/** What a process has to itself, which leaves out mapped files. It may have ended. */
function ownMbOf(pid) {
  try {
    return mbOf(pid, 'RssAnon');
  } catch {
    return 0;
  }
}

/** How far this process's resident memory rises during `work`, in MB. */
export async function ownPeakMbDuring(work) {
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')({ type: 'major', execution: 'sync', flavor: 'last-resort' });
  // Freed pages are given back by another thread.
  await sleep(100);
  // This resets the peak.
  writeFileSync('/proc/self/clear_refs', '5');
  const before = mbOf('self', 'VmRSS');
  await work();
  return mbOf('self', 'VmHWM') - before;
}

/**
 * How far the memory of all the browser's processes together rises during `work`, in MB.
 * `work` can ask for the rise so far.
 */
export async function peakMbDuring(browser, work) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const total = () => processInfo.reduce((sum, { id }) => sum + ownMbOf(id), 0);
  const before = total();
  let peak = before;
  const timer = setInterval(() => (peak = Math.max(peak, total())), 20);
  try {
    await work(() => peak - before);
  } finally {
    clearInterval(timer);
  }
  return peak - before;
}
