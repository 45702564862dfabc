import puppeteer from 'puppeteer-core';
import { findFirefox } from '../../scripts/browsers.js';
import { PHONE, type Driver } from './driver';

export async function startFirefox(): Promise<Driver> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: PHONE,
    timeout: 120_000
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const find = (xpath) => page.$(`xpath/${xpath}`);
  return {
    version: await browser.version(),
    open: async (url) => void (await page.goto(url)),
    reload: async () => void (await page.reload()),
    run: (script, ...args) => page.evaluate(script, ...args),
    click: async (xpath) => (await find(xpath)).click(),
    async type(xpath, text) {
      const input = await find(xpath);
      await input.click({ count: 3 });
      await input.type(text);
    },
    screenshot: async () => Buffer.from(await page.screenshot()),
    close: () => browser.close()
  };
}
