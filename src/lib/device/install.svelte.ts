interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** How this browser can put the app on the home screen, if at all. */
class Installer {
  isInstalled = $state(false);
  /** Safari has no prompt, so people are shown the steps. */
  needsSteps = $state(false);
  private browserPrompt = $state.raw<InstallPrompt | null>(null);

  get canInstall(): boolean {
    return !this.isInstalled && (this.browserPrompt !== null || this.needsSteps);
  }

  watch(): void {
    const { standalone, maxTouchPoints, userAgent } = navigator as Navigator & {
      standalone?: boolean;
    };
    this.isInstalled = standalone === true || matchMedia('(display-mode: standalone)').matches;
    // An iPad calls itself a Mac.
    this.needsSteps =
      isSecureContext && /iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0;
    addEventListener('beforeinstallprompt', (event) => {
      event.preventDefault();
      this.browserPrompt = event as InstallPrompt;
    });
    addEventListener('appinstalled', () => (this.isInstalled = true));
  }

  /** Shows the browser's own prompt, which works once. False when there is none. */
  prompt(): boolean {
    const { browserPrompt } = this;
    this.browserPrompt = null;
    browserPrompt?.prompt().catch(() => undefined);
    return browserPrompt !== null;
  }
}

export const installer = new Installer();
