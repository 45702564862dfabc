import type { Workbox } from 'workbox-window';

const UPDATE_CHECK_MS = 15 * 60_000;

/** The service worker: whether the app is stored for offline use, and whether a newer one waits. */
class Offline {
  state = $state<'unknown' | 'storing' | 'ready' | 'insecure' | 'unavailable'>('unknown');
  hasUpdate = $state(false);
  private workbox: Workbox | undefined;
  /** Another window has already let the new version in, so this one only has to reload. */
  private isOutdated = false;
  private wantsUpdate = false;

  async start(scriptUrl: string): Promise<void> {
    if (!isSecureContext) return void (this.state = 'insecure');
    try {
      await this.register(scriptUrl);
    } catch {
      if (this.state !== 'ready') this.state = 'unavailable';
    }
  }

  /** Switches to the new version, for as long as the returned function has not been called. */
  applyUpdate(): () => void {
    this.wantsUpdate = true;
    if (this.isOutdated) location.reload();
    else this.workbox?.messageSkipWaiting();
    return () => (this.wantsUpdate = false);
  }

  private async register(scriptUrl: string): Promise<void> {
    const { serviceWorker } = navigator;
    let controller = serviceWorker.controller;
    // A worker becomes active only after it has stored every file.
    this.state = controller?.scriptURL === scriptUrl ? 'ready' : 'storing';
    serviceWorker.addEventListener('controllerchange', () => {
      const wasControlled = controller?.scriptURL === scriptUrl;
      controller = serviceWorker.controller;
      this.state = 'ready';
      if (!wasControlled) return;
      this.hasUpdate = this.isOutdated = true;
      if (this.wantsUpdate) location.reload();
    });

    const workbox = (this.workbox = new (await import('workbox-window')).Workbox(scriptUrl));
    workbox.addEventListener('redundant', () => {
      if (this.state === 'storing') this.state = 'unavailable';
    });
    const registration = await workbox.register();
    if (!registration) throw new Error('Service workers are blocked.');
    if (registration.active) this.state = 'ready';

    // Workbox stops reporting after the first update that it did not start, so this watches itself.
    const noteWaiting = (): void => {
      if (registration.waiting && registration.active) this.hasUpdate = true;
      registration.installing?.addEventListener('statechange', noteWaiting);
    };
    registration.addEventListener('updatefound', noteWaiting);
    noteWaiting();

    const check = (): void => {
      if (!navigator.onLine || document.hidden) return;
      // A first download that failed leaves no registration to update.
      const next =
        this.state === 'unavailable' ? serviceWorker.register(scriptUrl) : workbox.update();
      next.catch(() => undefined);
    };
    setInterval(check, UPDATE_CHECK_MS);
    addEventListener('online', check);
    document.addEventListener('visibilitychange', check);
  }
}

export const offline = new Offline();
