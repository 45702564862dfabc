/**
 * A share sheet as the Web Share API describes it. It needs a tap, shows one sheet at a time, and
 * stays open until the test calls `answer`. Call it before the page loads.
 */
export async function giveShareSheet(page) {
  await page.addInitScript(() => {
    self.shared = [];
    navigator.canShare = ({ text, files }) => !!text || files?.length > 0;
    navigator.share = async ({ text, files }) => {
      if (self.closeSheet) throw new DOMException('', 'InvalidStateError');
      if (!navigator.userActivation.isActive) throw new DOMException('', 'NotAllowedError');
      const fault = await new Promise((resolve) => (self.closeSheet = resolve));
      self.closeSheet = null;
      if (fault) throw new DOMException('', fault);
      self.shared.push(text ?? files[0].name);
    };
  });
  const FAULTS = { taken: null, cancelled: 'AbortError', refused: 'NotAllowedError' };
  return {
    async answer(how) {
      await page.waitForFunction(() => self.closeSheet);
      await page.evaluate((fault) => self.closeSheet(fault), FAULTS[how]);
    },
    shared: () => page.evaluate(() => self.shared)
  };
}

/** Wake locks as the Screen Wake Lock API describes them. As in WebKit, one needs a press first. */
export async function giveWakeLock(page) {
  await page.addInitScript(() => {
    const locks = (self.locks = new Set());
    // The browser's own `userActivation` is also set by the test's scripts.
    for (const type of ['pointerup', 'keydown'])
      addEventListener(type, () => (self.isActivated = true), true);
    class Sentinel extends EventTarget {
      released = false;
      async release() {
        if (!locks.delete(this)) return;
        this.released = true;
        const event = new Event('release');
        this.onrelease?.(event);
        this.dispatchEvent(event);
      }
    }
    navigator.wakeLock.request = async () => {
      if (!self.isActivated) throw new DOMException('', 'NotAllowedError');
      const lock = new Sentinel();
      locks.add(lock);
      return lock;
    };
  });
  return {
    held: () => page.evaluate(() => self.locks.size),
    /** As a device does to save its battery. */
    release: () =>
      page.evaluate(() => {
        self.isActivated = false;
        for (const lock of self.locks) lock.release();
      })
  };
}

/** Does to each text what Chrome's translator does, now and as texts appear. It translates into «this». */
export function translate(page) {
  return page.evaluate(() => {
    const run = () => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) texts.push(walker.currentNode);
      for (const text of texts) {
        if (!text.data.trim() || text.parentElement.closest('font, script, svg, [translate=no]'))
          continue;
        const font = document.createElement('font');
        font.appendChild(document.createElement('font')).append(`«${text.data.trim()}»`);
        text.before(font);
        text.remove();
      }
    };
    run();
    setInterval(run, 50);
  });
}

/**
 * An on-screen keyboard that covers the page without resizing it, as on iOS and in Chrome. The
 * browser then pans just far enough to show the focused field. Says whether `locator` can be seen.
 */
export function isAboveKeyboard(locator, keyboardHeight) {
  return locator.evaluate((element, keyboardHeight) => {
    const room = innerHeight - keyboardHeight;
    const panned = Math.max(0, document.activeElement.getBoundingClientRect().bottom - room);
    const { top, bottom } = element.getBoundingClientRect();
    return top >= panned && bottom <= panned + room + 1;
  }, keyboardHeight);
}
