import { findChromium } from '../../scripts/browsers.js';

const executablePath = findChromium();

const DISABLED_FEATURES = [
  // Every new window would load these two hidden pages, which costs each test a second of CPU.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Chromium reads only the last such list, so Playwright's own has to be repeated.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning'
];

export const launchOptions = {
  // The full browser, not the headless shell, which cannot install an app.
  ...(executablePath ? { executablePath } : { channel: 'chromium' }),
  args: [`--disable-features=${DISABLED_FEATURES.join()}`]
};
