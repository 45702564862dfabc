import type * as Early from './early-parts';
import type * as Parts from './later-parts';

class Later {
  early = $state.raw<typeof Early | null>(null);
  parts = $state.raw<typeof Parts | null>(null);
  failed = $state(false);

  /** A download that failed earlier may work now. */
  retry(): void {
    if (this.failed) void this.load();
  }

  async load(): Promise<void> {
    // Left out of the prerender, or Kit would link their style sheets from the first screen.
    if (import.meta.env.SSR) return;
    try {
      this.early ??= await import('./early-parts');
      this.parts ??= await import('./later-parts');
      this.failed = false;
    } catch {
      this.failed = true;
    }
  }
}

/** The screens that load after the first one. */
export const later = new Later();
