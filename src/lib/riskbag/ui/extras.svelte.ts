import type * as ExtraScreens from './extra-screens';

export type Screens = typeof ExtraScreens;

class Extras {
  screens = $state.raw<Screens>();
  hasFailed = $state(false);

  async load(): Promise<void> {
    try {
      this.screens = await import('./extra-screens');
    } catch {
      this.hasFailed = true;
    }
  }
}

export const extras = new Extras();
