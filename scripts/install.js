// Installs what a fresh clone lacks: the packages and, with --browser, a Chromium for the tests.
import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { findChromium } from './chromium.js';

const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function fail(message) {
  console.error(message);
  process.exit(1);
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

  const isRoot = process.getuid?.() === 0;
  const fromDebian = (sudo) =>
    succeeds(`${sudo} apt-get update -qq && ${sudo} apt-get install -y -qq chromium`) &&
    findChromium();
  // Root takes Debian's first, which brings the system libraries that a bare machine lacks.
  if (isRoot && fromDebian('')) return;
  if (succeeds('npx playwright install --no-shell chromium')) return;
  if (!isRoot && fromDebian('sudo')) return;
  fail('Could not install Chromium. Install it yourself, and put it on PATH or in CHROMIUM_PATH.');
}

installPackages();
if (process.argv.includes('--browser')) await installBrowser();
