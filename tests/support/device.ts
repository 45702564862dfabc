import { chromium } from '@playwright/test';
import { watchForFaults } from './app';
import { spaceOutPresses } from './presses';
import { launchOptions } from './launch';
import { ZONE_AT_NOON } from './noon';

/** A browser with a profile on disk, which can install apps and can be restarted. */
export async function startDevice(profile, faults, options = {}) {
  const context = await chromium.launchPersistentContext(profile, {
    ...launchOptions,
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'allow',
    timezoneId: ZONE_AT_NOON,
    ...options,
    args: [...launchOptions.args, ...(options.args ?? [])]
  });
  watchForFaults(context, faults);
  await spaceOutPresses(context);
  return { context, page: context.pages()[0] };
}
