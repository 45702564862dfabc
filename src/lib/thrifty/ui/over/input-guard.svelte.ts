const QUIET_MS = 700;
const LONGEST_MS = 8000;

/** Holds a screen shut until the mashing from the game has stopped. Create it as a component starts. */
export class InputGuard {
  isOpen = $state(false);

  constructor() {
    $effect(() => {
      const listening = new AbortController();
      const options = { capture: true, signal: listening.signal };
      const open = (): void => void (this.isOpen = true);
      const latest = setTimeout(open, LONGEST_MS);
      let quiet = setTimeout(open, QUIET_MS);
      let lastFreshKey = '';

      const waitAgain = (): void => {
        clearTimeout(quiet);
        quiet = setTimeout(open, QUIET_MS);
      };

      const onKey = (event: KeyboardEvent): void => {
        if (this.isOpen && !event.repeat) lastFreshKey = event.code;
        // A key that is still down from the game never counts, however long it repeats.
        if (this.isOpen && event.code === lastFreshKey) return;
        if (event.ctrlKey || event.metaKey) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) waitAgain();
      };
      addEventListener('pointerdown', waitAgain, options);
      addEventListener('keydown', onKey, options);
      return () => {
        listening.abort();
        clearTimeout(latest);
        clearTimeout(quiet);
      };
    });
  }
}
