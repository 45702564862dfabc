// A walk goes through the app in English. At each stop it changes the language in place, and looks.
import { expect } from '@playwright/test';
import { LANGUAGES } from '$lib/core/language';
import { expectAllInReach } from './screens';

/** The pseudo-language is served in place of this one. */
const STAND_IN = 'pt-BR';
const ACCENTED = { a: 'áá', e: 'éé', i: 'íí', o: 'öö', u: 'üü' };

/** About a third longer, and no word of it is plain ASCII. */
const pseudoWords = (words) =>
  words.replace(/{\w+}|[a-z]+/gi, (word) => {
    if (word.startsWith('{')) return word;
    const longer = word.replace(/[aeiou]/g, (vowel) => ACCENTED[vowel]);
    return longer === word ? `${word}ñ` : longer;
  });

const pseudo = (entry) =>
  Array.isArray(entry) ? entry.map(pseudo) : typeof entry === 'string' ? pseudoWords(entry) : entry;

/** Call it before the page is opened. A test that does cannot also show real Portuguese. */
export const servePseudoLanguage = (page) =>
  page.context().route(`**/text/*/${STAND_IN}/*.json`, async (route) => {
    const english = await fetch(route.request().url().replace(`/${STAND_IN}/`, '/en/'));
    await route.fulfill({ json: pseudo(await english.json()) });
  });

/** As if another window of this device had used the switch. */
export async function switchTo(page, language) {
  await page.evaluate((language) => {
    const key = 'thrifty.preferences.1';
    localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key] ?? '{}'), language });
    dispatchEvent(new StorageEvent('storage', { key }));
  }, language);
  await expect(page.locator('html')).toHaveAttribute('lang', language);
}

/** Runs in the page. All that a person can read or hear, apart from what people typed. */
function readableTexts() {
  const texts = [document.title];
  const isTyped = (element) =>
    element.closest('bdi, code, kbd, textarea, script, noscript, button[lang]');
  for (const element of document.body.querySelectorAll('*')) {
    // A log keeps what was announced, in the language of that moment.
    if (isTyped(element) || element.closest('[role=log], #svelte-announcer')) continue;
    for (const name of ['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'])
      texts.push(element.getAttribute(name) ?? '');
    for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    for (const part of ['::before', '::after'])
      texts.push(/^"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? '');
  }
  return texts;
}

/** The words of dates, lists, units and money, which come from the browser. */
function intlWords() {
  const { formats } = LANGUAGES[STAND_IN];
  const days = Array.from({ length: 12 }, (_, month) => new Date(2026, month, 1 + month));
  const styles = [{ dateStyle: 'full' }, { month: 'short', weekday: 'short' }];
  const units = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'];
  return [
    days.flatMap((day) => styles.map((style) => day.toLocaleDateString(formats, style))),
    new Intl.ListFormat(formats, { type: 'disjunction' }).format(['1', '2']),
    units.flatMap((unit) =>
      [1, 2].flatMap((count) => [
        new Intl.RelativeTimeFormat(formats).format(-count, unit),
        ...['long', 'short'].map((unitDisplay) =>
          count.toLocaleString(formats, { style: 'unit', unit, unitDisplay })
        )
      ])
    )
  ].flat();
}

const wordsIn = (text) => text.match(/\p{L}{2,}/gu) ?? [];
const FROM_THE_BROWSER = [...intlWords(), ...Object.values(LANGUAGES).map(({ name }) => name)];
/** Addresses, time zones, and codes in capitals that have a digit or a hyphen. */
const NOT_WORDS = /\S+:\/\/\S*|\w+\/[\w/ ]+|\b(?=[A-Z]*[\d-])[A-Z\d-]{4,}\b/g;

async function expectFromCatalogue(page, screen, typed) {
  const known = new Set(
    [...FROM_THE_BROWSER, ...typed].flatMap(wordsIn).map((it) => it.toLowerCase())
  );
  const isForeign = (word) => /^[a-z]+$/i.test(word) && !known.has(word.toLowerCase());
  const texts = await page.evaluate(readableTexts);
  const foreign = texts.filter((text) => wordsIn(text.replace(NOT_WORDS, '')).some(isForeign));
  expect.soft([...new Set(foreign)], `text from outside the catalogue on ${screen}`).toEqual([]);
}

/** Runs in the page. Names each text that is cut off or lies over another, unless it does in English. */
function cutOrCovered(isEnglish) {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen, [inert], #svelte-announcer, option, textarea');
  const lines = [];
  const found = new Map();
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    if (!data.trim() || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const all = range.getBoundingClientRect();
    let frame = element;
    while (frame !== layer && getComputedStyle(frame).overflowX === 'visible')
      frame = frame.parentElement;
    const edge = frame.getBoundingClientRect();
    const isClipped = /hidden|clip/.test(getComputedStyle(frame).overflowX);
    const isOut =
      all.left < edge.left - 1 || all.right > edge.right + 1 || all.bottom > edge.bottom + 4;
    // A long name may end in an ellipsis.
    if (isClipped && isOut && !element.closest('bdi')) found.set(element, `cut: ${data.trim()}`);
    // What scrolls may pass under what stays.
    let group = element;
    while (group !== frame && !/fixed|sticky/.test(getComputedStyle(group).position))
      group = group.parentElement;
    for (const box of range.getClientRects()) lines.push({ element, data, box, group });
  }
  for (const [at, one] of lines.entries()) {
    for (const other of lines.slice(at + 1)) {
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const isOver = across > 2 && down > Math.min(a.height, b.height) / 2;
      if (isOver && one.group === other.group && one.element !== other.element)
        found.set(one.element, `“${one.data.trim()}” over “${other.data.trim()}”`);
    }
  }
  if (isEnglish) self.layeredByDesign = new WeakSet(found.keys());
  return [...found].filter(([element]) => !self.layeredByDesign.has(element)).map(([, it]) => it);
}

/**
 * Shows this screen in each of `languages`, where `pseudo` needs `servePseudoLanguage`, and ends in
 * English. `typed` is the test's own text, such as an event's name.
 */
export async function expectInLanguages(page, screen, languages, { typed = [], insets = {} } = {}) {
  await expectAllInReach(page, screen, insets);
  await page.evaluate(cutOrCovered, true);
  for (const language of languages) {
    await switchTo(page, language === 'pseudo' ? STAND_IN : language);
    const where = `${screen}, in ${language}`;
    await expectAllInReach(page, where, insets);
    expect.soft(await page.evaluate(cutOrCovered, false), where).toEqual([]);
    if (language === 'pseudo') await expectFromCatalogue(page, screen, typed);
    if (process.env.PICTURES)
      await page.screenshot({ path: `${process.env.PICTURES}/${where}.png` });
  }
  await switchTo(page, 'en');
}
