import type * as Parts from './later-parts';

class Later {
  parts = $state.raw<typeof Parts | null>(null);
  failed = $state(false);

  async load(): Promise<void> {
    // Left out of the prerender, or Kit would link their style sheets from the first screen.
    if (import.meta.env.SSR) return;
    try {
      this.parts ??= await import('./later-parts');
    } catch {
      this.failed = true;
    }
  }
}

/** The screens that load after the first one. */
export const later = new Later();
