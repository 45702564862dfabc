import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/launch';

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: { launchOptions, viewport: { width: 390, height: 844 }, actionTimeout: 30_000 },
  projects: ['browser', 'bench', 'pictures'].map((name) => ({ name, testDir: `tests/${name}` }))
});
