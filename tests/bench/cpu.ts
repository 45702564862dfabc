/** Reads the milliseconds of CPU that the page's own thread has used. */
export async function threadClock(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime')
      .value * 1000;
}

/** The same for all of the browser's processes together. */
export async function browserClock(browser) {
  const session = await browser.newBrowserCDPSession();
  return async () =>
    (await session.send('SystemInfo.getProcessInfo')).processInfo.reduce(
      (sum, { cpuTime }) => sum + cpuTime * 1000,
      0
    );
}
