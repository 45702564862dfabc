import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { Builder, By } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findOnPath } from '../../scripts/browsers.js';
import { PHONE, type Driver } from './driver';

/** GTK settings that squeeze the toolbar, which would keep the window wider than a phone. */
function narrowToolbar(folder) {
  mkdirSync(`${folder}/gtk-3.0`, { recursive: true });
  writeFileSync(`${folder}/gtk-3.0/gtk.css`, '* { min-width: 0; padding: 0; margin: 0; }');
  return folder;
}

/** WebKitGTK has no headless mode, so it gets a screen that nobody sees. */
async function startScreen() {
  const xvfb = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1024x24'], {
    stdio: ['ignore', 'pipe', 'ignore']
  });
  const [number] = await Promise.race([once(xvfb.stdout, 'data'), once(xvfb.stdout, 'end')]);
  if (!number) throw new Error('Xvfb did not start.');
  return { display: `:${String(number).trim()}`, stop: () => xvfb.kill() };
}

async function startSession(service) {
  const browser = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start(60_000))
    .forBrowser('MiniBrowser')
    .build();
  const toolbar = await browser.executeScript(() => outerHeight - innerHeight);
  await browser
    .manage()
    .window()
    .setRect({ width: PHONE.width, height: PHONE.height + toolbar });
  return browser;
}

export async function startWebKit(folder): Promise<Driver> {
  const screen = await startScreen();
  const port = await findFreePort('127.0.0.1');
  const service = new DriverService(findOnPath('WebKitWebDriver'), {
    hostname: '127.0.0.1',
    port,
    args: ['--host=127.0.0.1', `--port=${port}`],
    env: {
      ...process.env,
      DISPLAY: screen.display,
      GDK_BACKEND: 'x11',
      XDG_CONFIG_HOME: narrowToolbar(folder)
    }
  });
  const stop = () => service.kill().finally(screen.stop);
  const browser = await startSession(service).catch(async (error) => {
    await stop();
    throw error;
  });
  const find = (xpath) => browser.findElement(By.xpath(xpath));
  return {
    version: `WebKitGTK ${(await browser.getCapabilities()).getBrowserVersion()}`,
    open: (url) => browser.get(url),
    reload: () => browser.navigate().refresh(),
    run: (script, ...args) => browser.executeScript(script, ...args),
    click: (xpath) => find(xpath).click(),
    async type(xpath, text) {
      await find(xpath).clear();
      await find(xpath).sendKeys(text);
    },
    screenshot: async () => Buffer.from(await browser.takeScreenshot(), 'base64'),
    close: () => browser.quit().finally(stop)
  };
}
