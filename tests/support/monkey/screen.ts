// What the monkey can see. It finds controls by role alone, so it works in every language.
const ROLES =
  'button link textbox searchbox spinbutton combobox slider switch checkbox radio'.split(' ');

/** Runs in the page. */
function describe(elements) {
  const layer = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  self.controls = elements.filter(
    (element) =>
      layer.contains(element) &&
      !element.matches(':disabled, [aria-disabled=true], [inert] *') &&
      // The monkey stays in the app.
      (element.origin ?? origin) === origin &&
      !element.matches('a[target]')
  );
  const screen = document.querySelector('[data-screen]')?.dataset.screen ?? '';
  const controls = self.controls.map((element, at) => ({
    at,
    name: (element.ariaLabel ?? element.labels?.[0]?.textContent ?? element.textContent)
      .trim()
      .replace(/\s+/g, ' ')
      .slice(0, 40),
    kind: element.matches('input') ? element.type : element.localName,
    isReadOnly: element.readOnly,
    isAddress: element.inputMode === 'url' || /^http/.test(element.placeholder),
    isErasing: element.matches('.admin .danger')
  }));
  const look = [location.href, screen, ...controls.map(({ name }) => name)].join('|');
  return { path: location.pathname, screen, controls, look, isInDialog: layer !== document.body };
}

/** Runs in the page. Scrolls to a control, and returns a point at which a finger would hit it. */
function pointOn(at) {
  const control = self.controls?.[at];
  for (const target of control ? [control, ...(control.labels ?? [])] : []) {
    target.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    for (const { left, top, width, height } of target.getClientRects()) {
      const [x, y] = [left + width / 2, top + height / 2];
      if (target.contains(document.elementFromPoint(x, y))) return [x, y];
    }
  }
  return null;
}

/** A press may load a new page while the monkey is still busy with the old one. */
export function unlessGone(error) {
  if (!/context was destroyed|navigat|not attached/.test(error.message)) throw error;
}

export const pointOf = (page, { at }) => page.evaluate(pointOn, at).catch(unlessGone);

/** Returns a function that waits for the page to stand still, and then describes it. */
export function eyesOn(page) {
  const all = ROLES.map((role) => page.getByRole(role)).reduce((some, more) => some.or(more));
  const loading = new Set();
  page.on('request', (request) => loading.add(request));
  for (const end of ['requestfinished', 'requestfailed'])
    page.on(end, (request) => loading.delete(request));

  return async function see() {
    let last;
    for (let tries = 0; ; tries++) {
      await page.waitForTimeout(30);
      const now = await all.evaluateAll(describe).catch(unlessGone);
      if (now && ((now.look === last?.look && loading.size === 0) || tries > 20)) {
        loading.clear();
        return now;
      }
      last = now;
    }
  };
}
