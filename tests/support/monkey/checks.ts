// The four things that must not happen, whatever a person presses.
import { expect, readTable } from '../app';
import { pointOf, unlessGone } from './screen';

/** Runs in the page. Tells the test of each game that ends, and of any glimpse of the admin. */
function witness() {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (command, ...rest) {
    if (command.source?.by === 'person' && document.querySelector('[data-screen]')) {
      self.stage = this;
      const hear = ({ data }) => {
        if (data.finished && data.startId === command.startId)
          self.witnessed({ replay: data.finished.replay });
      };
      this.addEventListener('message', hear);
      this.forget = () => this.removeEventListener('message', hear);
    } else if (command.type === 'stop') this.forget?.();
    postMessage.call(this, command, ...rest);
  };
  new MutationObserver(() => {
    // The PIN's screen has a dialog for the language, which has a header of its own.
    if (document.querySelector('main.admin :is(nav, header):not(dialog *)'))
      self.witnessed({ isInAdmin: true });
  }).observe(document, { subtree: true, childList: true });
}

/** Runs in the page. */
function lockOf() {
  const read = (key) => JSON.parse(localStorage.getItem(`thrifty.${key}`));
  return { pin: read('lock.1')?.pin, isBooth: !!read('venue.1')?.booth };
}

/** `faults` is the fixture's list. `patienceMs` is how long the app may take to put itself right. */
export async function startChecks(page, { see, faults, patienceMs }) {
  const ended = new Set();
  let [games, confirmed, wasInAdmin] = [0, 0, false];
  const lock = await page.evaluate(lockOf);
  await page.exposeFunction('witnessed', ({ replay, isInAdmin }) => {
    wasInAdmin ||= !!isInAdmin;
    if (!replay) return;
    ended.add(replay);
    games++;
  });
  await page.addInitScript(witness);
  // SvelteKit catches an error in a page that is opening, and only logs it.
  page.on('console', (message) => {
    const isLoadCutShort = /Failed to (load resource|fetch)/.test(message.text());
    if (message.type() === 'error' && !isLoadCutShort) faults.push(message.text());
  });

  async function expectRunsKept() {
    const wanted = [...ended];
    const missing = async () => {
      const stored = (await readTable(page, 'replays').catch(unlessGone)) ?? [];
      return wanted.filter((replay) => !stored.some((row) => row.replay === replay));
    };
    await expect.poll(missing, { message: 'A lost run', timeout: patienceMs }).toEqual([]);
    confirmed = games;
  }

  return {
    games: () => games,
    expectRunsKept,

    /** An organiser may erase runs on purpose. */
    async allowErasing() {
      await expectRunsKept();
      ended.clear();
    },

    async afterStep() {
      expect(faults.splice(0), 'A page error').toEqual([]);
      if (games > confirmed) await expectRunsKept();
      if (!lock.pin) return;
      expect(wasInAdmin, 'A way past the PIN').toBe(false);
      const lockNow = await page.evaluate(lockOf).catch(unlessGone);
      expect(lockNow ?? lock, 'A way past the PIN').toEqual(lock);
    },

    /** Some control must lead on from a screen, or else Escape, which is how the display is left. */
    async expectWayOn(stuck) {
      const hasMoved = async () => (await see()).look !== stuck.look;
      for (const control of stuck.controls.filter(({ isErasing }) => !isErasing)) {
        const point = await pointOf(page, control);
        if (point) await page.touchscreen.tap(...point);
        if (await hasMoved()) return;
      }
      await expect
        .poll(async () => (await hasMoved()) || page.keyboard.press('Escape').then(hasMoved), {
          message: 'A dead end',
          timeout: patienceMs
        })
        .toBe(true);
    }
  };
}
