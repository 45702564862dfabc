import { findChromium } from '../../scripts/browsers.js';

const executablePath = findChromium();

// The full browser, not the headless shell, which cannot install an app.
export const launchOptions = executablePath ? { executablePath } : { channel: 'chromium' };
