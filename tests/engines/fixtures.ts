import { rmSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { startSite } from '../support/site';
import { buildThatNotesFaults, faultsIn } from './faults';
import { startFirefox } from './firefox';
import { Tab } from './tab';
import { startWebKit } from './webkit';

const ENGINES = { firefox: startFirefox, webkit: startWebKit };

/** Playwright only runs these tests. The browser is the one that the project is named after. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, info) => {
    const folder = buildThatNotesFaults(info.outputPath('build'));
    const site = await startSite({ folder });
    await use(site);
    site.stop();
    rmSync(folder, { recursive: true });
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  tab: async ({}, use, info) => {
    const driver = await ENGINES[info.project.name](info.outputPath('settings'));
    const tab = new Tab(driver);
    try {
      await use(tab);
      if (info.status !== 'passed') await tab.photograph('failure');
      expect(await faultsIn(driver)).toBe('');
    } finally {
      await driver.close();
    }
  }
});
