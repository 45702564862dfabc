import { defineConfig } from '@playwright/test';
import { launchOptions } from './tests/support/launch';
import { ZONE_AT_NOON } from './tests/support/noon';

export default defineConfig({
  timeout: 120_000,
  expect: { timeout: 15_000 },
  workers: 2,
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions,
    // English, in a region where Savings Quest suggests the euro.
    locale: 'en-IE',
    timezoneId: ZONE_AT_NOON,
    viewport: { width: 390, height: 844 },
    actionTimeout: 30_000
  },
  projects: [
    // Storing the whole app costs each test a second or two, so only those that go offline allow it.
    ...['browser', 'online'].map((name) => ({
      name,
      testDir: `tests/${name}`,
      use: { serviceWorkers: 'block' as const }
    })),
    ...['bench', 'pictures', 'samples', 'install'].map((name) => ({
      name,
      testDir: `tests/${name}`
    })),
    ...['firefox', 'webkit'].map((name) => ({ name, testDir: 'tests/engines', timeout: 300_000 }))
  ]
});
