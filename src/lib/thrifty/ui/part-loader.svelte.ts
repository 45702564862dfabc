import type * as EarlyParts from './early-parts';
import type * as LaterParts from './later-parts';

export type Parts = typeof EarlyParts & typeof LaterParts;

/** Fetches the components that Play does not need. `Later.svelte` shows them. */
class PartLoader {
  parts = $state.raw<Partial<Parts>>({});
  state = $state<'loading' | 'loaded' | 'failed'>('loading');

  /** A download that failed earlier may work now. */
  retry(): void {
    if (this.state === 'failed') void this.load();
  }

  async load(): Promise<void> {
    // Left out of the prerender, or Kit would link their style sheets from the first screen.
    if (import.meta.env.SSR) return;
    try {
      this.add(await import('./early-parts'));
      this.add(await import('./later-parts'));
      this.state = 'loaded';
    } catch {
      this.state = 'failed';
    }
  }

  private add(parts: Partial<Parts>): void {
    this.parts = { ...this.parts, ...parts };
  }
}

export const partLoader = new PartLoader();
