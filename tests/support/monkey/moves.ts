// What the monkey can do. Each move tells `note` what it is about to do.
import { pointOf } from './screen';

/** None is four to eight digits, so the monkey never sets or guesses a PIN. */
const TEXTS = ['Sam', 'Zoë 李 🎈', '<b>&"\'</b>', '', ' ', '7', '250', '-1,5', '9'.repeat(20)];
const LONG_TEXT = 'long words '.repeat(40);
const KEYS = ['Enter', 'Escape', 'Tab', 'Space', 'ArrowLeft', 'ArrowRight', 'Alt+Shift+O'];
const TYPED = ['text', 'textarea', 'password', 'search', 'email', 'url', 'tel', 'number'];
/** A browser fills these in through pickers of its own. */
const PICKED = {
  color: ['#ffffff', '#000000', '#ff00aa'],
  date: ['', '2001-01-01', '2099-12-31'],
  time: ['', '00:00', '23:59'],
  'datetime-local': ['', '2001-01-01T10:00', '2099-12-31T23:59'],
  range: ['0', '1', '50', '1000']
};

/** Runs in the page. */
function pickValue([at, values, choice]) {
  const control = self.controls?.[at];
  if (!control) return;
  const offered = values ?? [...control.options].filter((it) => !it.disabled).map((it) => it.value);
  control.value = offered[choice % offered.length];
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
}

export function movesOn(page, { session, random, note }) {
  const oneOf = (list) => list[random(0, list.length - 1)];
  const uses = new Map();
  let isUpright = true;

  /** Prefers what it has used least, which takes it deeper than chance would. */
  function choose({ path, controls }) {
    const usesOf = ({ name }) => uses.get(path + name) ?? 0;
    const [one, other] = [oneOf(controls), oneOf(controls)];
    const control = usesOf(other) < usesOf(one) ? other : one;
    uses.set(path + control.name, usesOf(control) + 1);
    return control;
  }

  async function type(control) {
    // The app calls an address that is typed in, so the monkey gives only the app's own.
    const text = control.isAddress ? new URL(page.url()).origin : oneOf([...TEXTS, LONG_TEXT]);
    const key = oneOf(['Enter', 'Tab', 'Shift']);
    note(`type ${JSON.stringify(text.slice(0, 30))} and ${key} in “${control.name}”`);
    const focus = (at) => {
      self.controls?.[at]?.focus();
      return document.activeElement === self.controls?.[at];
    };
    if (!(await page.evaluate(focus, control.at))) return;
    await page.keyboard.press('ControlOrMeta+A');
    await (text ? page.keyboard.insertText(text) : page.keyboard.press('Delete'));
    await page.keyboard.press(key);
  }

  async function use(seen, isDouble) {
    if (seen.controls.length === 0) return;
    const control = choose(seen);
    const { at, name, kind } = control;
    if (TYPED.includes(kind) && !control.isReadOnly) return type(control);
    if (kind === 'select' || PICKED[kind]) {
      const choice = random(0, 999);
      note(`pick value ${choice} in “${name}”`);
      return page.evaluate(pickValue, [at, PICKED[kind], choice]);
    }
    note(`${isDouble ? 'double-tap' : 'tap'} “${name}”`);
    const point = await pointOf(page, control);
    if (!point) return;
    await page.touchscreen.tap(...point);
    if (!isDouble) return;
    await page.evaluate(() => (self.isSecondPress = true));
    await page.touchscreen.tap(...point);
  }

  return {
    tap: (seen) => use(seen, false),
    doubleTap: (seen) => use(seen, true),
    key() {
      const key = oneOf(KEYS);
      note(`press ${key}`);
      return page.keyboard.press(key);
    },
    async back() {
      // The first entry is the browser's blank page.
      if ((await session.send('Page.getNavigationHistory')).currentIndex < 2) return;
      note('go Back');
      await page.evaluate(() => history.back());
    },
    async reload() {
      note('reload');
      await page.reload();
    },
    rotate() {
      note('rotate');
      isUpright = !isUpright;
      const { width, height } = page.viewportSize();
      // Playwright's own way fails in fullscreen, which a booth asks for.
      return session.send('Emulation.setDeviceMetricsOverride', {
        ...(isUpright ? { width, height } : { width: height, height: width }),
        deviceScaleFactor: 1,
        mobile: false,
        screenOrientation: isUpright
          ? { type: 'portraitPrimary', angle: 0 }
          : { type: 'landscapePrimary', angle: 90 }
      });
    },
    /** Games run at their real speed otherwise, so that they change little under the monkey's hands. */
    async playOn() {
      note('let the game run out');
      for (let turn = 0; turn < 1200; turn++) {
        const isPlaying = await page.evaluate(() => {
          for (const type of ['speed', 'resume', 'skipCard'])
            self.stage?.postMessage({ type, speed: 300 });
          return !!document.querySelector('[data-screen=play], [data-screen=round]');
        });
        if (!isPlaying) return;
        await page.waitForTimeout(50);
      }
    }
  };
}
