import { expect } from '@playwright/test';

/** The browser's own setting for the size of text, where 16 is 100%. */
export async function setTextSize(page, standard) {
  const session = await page.context().newCDPSession(page);
  await session.send('Page.enable');
  await session.send('Page.setFontSizes', { fontSizes: { standard } });
}

/** A status bar, a notch or a home bar, as `env(safe-area-inset-*)` reports them. */
export async function setSafeArea(page, insets) {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
}

/** Runs in the page. Names each control and text that no scrolling brings into the safe area. */
function outOfReach({ top = 0, right = 0, bottom = 0, left = 0 }) {
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const CONTROLS = 'button, a, select, textarea, input:not([type=radio], [type=file])';

  /** Where `box` can be seen, given all that scrolls or clips around `element`. */
  function isReachable(box, element) {
    let [x0, x1, y0, y1] = [box.left, box.right, box.top, box.bottom];
    for (let around = element; around; around = around.parentElement) {
      const style = getComputedStyle(around);
      if (style.textOverflow === 'ellipsis' || around.matches('.unseen, svg')) return true;
      const isPage = around === document.documentElement;
      // A row of tabs or a table may scroll sideways, but a page may not.
      const maySlide = around.matches('nav, nav *, [tabindex]:has(> table)');
      if (style.overflowX === 'auto' && maySlide) [x0, x1] = [left, left];
      if (isPage || style.overflowY === 'auto') {
        y0 += around.scrollTop;
        y1 -= around.scrollHeight - around.clientHeight - around.scrollTop;
      }
      if (around.matches('dialog') || (style.position === 'fixed' && !around.closest('.rest')))
        break;
    }
    return (
      x0 > left - 2 && x1 < innerWidth - right + 2 && y0 > top - 2 && y1 < innerHeight - bottom + 2
    );
  }

  const lost = [];
  for (const element of layer.querySelectorAll('*')) {
    if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) continue;
    if (element.closest('[aria-hidden=true], [inert], #svelte-announcer')) continue;
    const boxes = element.matches(CONTROLS) ? [element.getBoundingClientRect()] : [];
    for (const node of element.childNodes) {
      if (!(node instanceof Text) || !node.data.trim() || element.matches('textarea')) continue;
      const range = new Range();
      range.selectNode(node);
      boxes.push(range.getBoundingClientRect());
    }
    const frame = element.closest('.button')?.getBoundingClientRect();
    const isSqueezed =
      frame &&
      !element.matches('.unseen') &&
      boxes.some((box) => box.left < frame.left - 2 || box.right > frame.right + 2);
    if (isSqueezed || boxes.some((box) => box.width > 0 && !isReachable(box, element)))
      lost.push((element.ariaLabel ?? element.textContent).trim().slice(0, 30));
  }
  return lost;
}

/** Runs in the page. Names each text under 12 px. Lettering that is part of a picture is left out. */
function smallTexts() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const small = [];
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !element.checkVisibility() || element.closest('svg, .unseen')) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 12) small.push(`${data.trim().slice(0, 30)}: ${size} px`);
  }
  return small;
}

export async function expectReadable(page, screen) {
  expect.soft(await page.evaluate(smallTexts), `small text on ${screen}`).toEqual([]);
}

/** The screen shows all that it has, with no scrolling. */
export async function expectToFit(page, screen) {
  await expectAllInReach(page, screen);
  await expectReadable(page, screen);
  const hidden = await page
    .locator('.rest .screen')
    .evaluate((box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]);
  expect.soft(hidden, `pixels out of view on ${screen}`).toEqual([0, 0]);
}

export async function lostFromReach(page, insets) {
  // Only a layout asks for the fonts that new text needs.
  await page.evaluate(() => (document.body.getBoundingClientRect(), document.fonts.ready));
  return page.evaluate(outOfReach, insets);
}

export async function expectAllInReach(page, screen, insets = {}) {
  expect.soft(await lostFromReach(page, insets), screen).toEqual([]);
}
