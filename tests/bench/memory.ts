import { readFileSync } from 'node:fs';

/** The memory that a process has to itself, which leaves out mapped files. It needs Linux. */
function ownMbOf(pid) {
  try {
    return Number(/RssAnon:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1000;
  } catch {
    return 0;
  }
}

/** How far the memory of all the browser's processes together rises during `work`, in MB. */
export async function peakMbDuring(browser, work) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const total = () => processInfo.reduce((sum, { id }) => sum + ownMbOf(id), 0);
  const before = total();
  let peak = before;
  const timer = setInterval(() => (peak = Math.max(peak, total())), 20);
  const t0=Date.now(); const dbg = setInterval(() => console.log('DBG', Math.round((Date.now()-t0)/1000), Math.round(peak-before), processInfo.map(({id,type})=>type.slice(0,4)+Math.round(ownMbOf(id))).join(' ')), 10000); //DBG
  try {
    await work();
  } finally {
    clearInterval(timer);
    clearInterval(dbg); //DBG
  }
  return peak - before;
}
