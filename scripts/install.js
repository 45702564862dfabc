// Installs what a fresh clone lacks: the packages, and browsers for the tests: Chromium with
// --browser, Firefox and WebKit with --engines.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findChromium, findFirefox, findOnPath } from './browsers.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const isRoot = process.getuid?.() === 0;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function aptInstall(packages) {
  const apt = `${isRoot ? '' : 'sudo '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install -y ${packages}`);
}

function installPackages() {
  if (changedAt('node_modules/.package-lock.json') >= changedAt('package-lock.json')) return;
  // Scripts are skipped because the caller builds next, and no package needs one.
  if (!succeeds('npm ci --include=dev --ignore-scripts')) fail('Could not install the packages.');
}

async function installBrowser() {
  if (findChromium()) return;
  const { chromium } = await import('@playwright/test');
  if (existsSync(chromium.executablePath())) return;

  const fromDebian = () => aptInstall('chromium') && findChromium();
  // Root takes Debian's first, which brings the system libraries that a bare machine lacks.
  if (isRoot && fromDebian()) return;
  if (succeeds('npx playwright install --no-shell chromium')) return;
  if (!isRoot && fromDebian()) return;
  fail('Could not install Chromium. Install it yourself, and put it on PATH or in CHROMIUM_PATH.');
}

function installEngines() {
  const missing = () =>
    Object.entries({
      'firefox-esr': findFirefox(),
      'webkit2gtk-driver': findOnPath('WebKitWebDriver'),
      xvfb: findOnPath('Xvfb')
    })
      .filter(([, path]) => !path)
      .map(([name]) => name)
      .join(' ');
  if (missing() && findOnPath('apt-get')) aptInstall(`--no-install-recommends ${missing()}`);
  if (missing()) {
    fail(
      `Could not install the Debian packages: ${missing()}. The engine tests need Linux, with ` +
        'WebKitWebDriver and Xvfb on PATH, and Firefox on PATH or in FIREFOX_PATH.'
    );
  }
}

installPackages();
if (process.argv.includes('--browser')) await installBrowser();
if (process.argv.includes('--engines')) installEngines();
