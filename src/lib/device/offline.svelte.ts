import { betweenGames } from './game-first';
import type { FilesState, WorkerRequest } from './service-worker/protocol';

const CHECK_EVERY_MS = 15 * 60_000;
/** Signing in to a Wi-Fi network fires no event, so a failed download is retried on a timer. */
const RETRY_EVERY_MS = 60_000;

export type OfflineState = FilesState | 'unknown' | 'insecure';

function send(worker: ServiceWorker, request: WorkerRequest, ports: MessagePort[] = []): void {
  worker.postMessage(request, ports);
}

/** The page's side of the service worker: whether the app is stored, and whether an update waits. */
class Offline {
  state = $state<OfflineState>('unknown');
  hasUpdate = $state(false);
  private registration: ServiceWorkerRegistration | undefined;
  /** The new version has already taken over, so this window only has to reload. */
  private isOutdated = false;
  private wantsUpdate = false;

  start(scriptUrl: string): void {
    if (!isSecureContext) return void (this.state = 'insecure');
    try {
      this.watchController(scriptUrl);
    } catch {
      // Some web views and private windows have no service workers, or forbid them.
      return void (this.state = 'incomplete');
    }
    const refresh = (): void => {
      if (!document.hidden) void this.refresh(scriptUrl);
    };
    setInterval(refresh, CHECK_EVERY_MS);
    setInterval(() => this.state === 'incomplete' && refresh(), RETRY_EVERY_MS);
    addEventListener('online', refresh);
    document.addEventListener('visibilitychange', refresh);
    void this.register(scriptUrl);
  }

  /** Has the worker check the stored files and fetch any that are missing. `state` follows. */
  checkFiles(): void {
    const worker = this.registration?.active;
    if (worker?.state !== 'activated') return;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<FilesState>) => {
      if (worker === this.registration?.active) this.state = data;
      if (data !== 'storing') port1.close();
    };
    send(worker, { type: 'CHECK_FILES' }, [port2]);
  }

  /** Switches to the new version and reloads. Calling the returned function cancels the reload. */
  applyUpdate(): () => void {
    this.wantsUpdate = true;
    const waiting = this.registration?.waiting;
    if (waiting) send(waiting, { type: 'SKIP_WAITING' });
    else if (this.isOutdated) location.reload();
    return () => (this.wantsUpdate = false);
  }

  private watchController(scriptUrl: string): void {
    const { serviceWorker } = navigator;
    // Until this copy has a worker, that of a copy higher up on the host may control the page.
    const isControlled = (): boolean => serviceWorker.controller?.scriptURL === scriptUrl;
    let wasControlled = isControlled();
    serviceWorker.addEventListener('controllerchange', () => {
      if (wasControlled) this.hasUpdate = this.isOutdated = true;
      if (this.wantsUpdate) location.reload();
      wasControlled = isControlled();
    });
  }

  private async refresh(scriptUrl: string): Promise<void> {
    // A first download that failed leaves no registration to update.
    if (!this.registration?.active) return this.register(scriptUrl);
    this.checkFiles();
    if (navigator.onLine) await this.registration.update().catch(() => undefined);
  }

  private async register(scriptUrl: string): Promise<void> {
    // Even starting a new worker would take time from a visitor's first game.
    if (!navigator.serviceWorker.controller) await betweenGames();
    try {
      const registration = (this.registration = await navigator.serviceWorker.register(scriptUrl));
      registration.onupdatefound = () => this.followRegistration(registration);
      this.followRegistration(registration);
    } catch {
      this.state = 'incomplete';
    }
  }

  private followRegistration(registration: ServiceWorkerRegistration): void {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) {
      if (worker) worker.onstatechange = () => this.followRegistration(registration);
    }
    this.hasUpdate = this.isOutdated || Boolean(waiting && active);
    const newest = installing ?? waiting;
    if (active) this.checkFiles();
    else this.state = newest && newest.state !== 'redundant' ? 'storing' : 'incomplete';
  }
}

export const offline = new Offline();
