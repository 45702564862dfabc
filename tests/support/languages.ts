// A walk goes through the app in English. At each stop it changes the language in place, and looks.
import { expect } from '@playwright/test';
import { LANGUAGES } from '$lib/core/language';
import { lostFromReach } from './screens';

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
  await page.waitForFunction((language) => document.documentElement.lang === language, language);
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
  const days = Array.from({ length: 24 }, (_, at) => new Date(2026, 0, 1 + at * 15));
  const styles = [{ dateStyle: 'full' }, { month: 'short', weekday: 'short' }];
  const units = ['second', 'minute', 'hour', 'day', 'week', 'month', 'year'];
  return [
    days.flatMap((day) => styles.map((style) => day.toLocaleDateString(formats, style))),
    ['EUR', 'BRL', 'GBP', 'USD', 'CHF'].map((code) =>
      new Intl.DisplayNames(formats, { type: 'currency' }).of(code)
    ),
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
/** The same in every language: the games, a look, a key, the bots and the heroes. */
const NAMES = [
  'Thrifty, Risk Bag, Savings Quest',
  'Cloud9 × JetBrains',
  'Escape',
  'Rex, Hazel, Otto, Cipher, Glitch, Robin, Amara, Kai, Sunny'
];
/** Addresses, time zones, and codes in capitals that have a digit or a hyphen. */
const NOT_WORDS = /\S+:\/\/\S*|\w+\/[\w/ ]+|\b(?=[A-Z]*[\d-])[A-Z\d-]{4,}\b/g;

async function foreignTexts(page, typed) {
  const known = new Set(
    [...FROM_THE_BROWSER, ...NAMES, ...typed].flatMap(wordsIn).map((it) => it.toLowerCase())
  );
  const isForeign = (word) => /^[a-z]+$/i.test(word) && !known.has(word.toLowerCase());
  const texts = await page.evaluate(readableTexts);
  const foreign = texts.filter((text) => wordsIn(text.replace(NOT_WORDS, '')).some(isForeign));
  return [...new Set(foreign)].map((text) => `not from the catalogue: ${text.trim()}`);
}

/**
 * Runs in the page. Names each text that is cut off, spills out of its box or lies over another.
 * A card or badge may cover what it also covers in English.
 */
function cutOrCovered(isEnglish) {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest('.unseen, [inert], #svelte-announcer, option, textarea');
  function nearest(element, fits) {
    while (element !== layer && !fits(getComputedStyle(element))) element = element.parentElement;
    return element;
  }
  const clips = (style) => style.overflowX !== 'visible';
  const floats = (style) => /absolute|fixed/.test(style.position);
  // What scrolls may pass under what stays, and a passing effect over anything.
  const isLayer = (style) =>
    clips(style) ||
    /fixed|sticky/.test(style.position) ||
    (floats(style) && style.pointerEvents === 'none');
  const isPainted = (style) =>
    style.backgroundImage !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';

  const lines = [];
  const found = new Set();
  const walker = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const element = walker.currentNode.parentElement;
    const text = walker.currentNode.data.trim();
    if (!text || !isShown(element)) continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    const all = range.getBoundingClientRect();
    const leaves = (box) => {
      const edge = box.getBoundingClientRect();
      // A line's box is taller than its letters.
      const slack = parseFloat(getComputedStyle(element).fontSize) / 3;
      const { overflowX, overflowY } = getComputedStyle(box);
      return (
        (overflowX !== 'auto' && (all.left < edge.left - 1 || all.right > edge.right + 1)) ||
        (overflowY !== 'auto' && (all.top < edge.top - slack || all.bottom > edge.bottom + slack))
      );
    };
    const frame = nearest(element, (style) => clips(style) || style.position === 'fixed');
    const card = nearest(element, (style) => clips(style) || floats(style) || isPainted(style));
    // A long name may end in an ellipsis.
    const isName = element.closest('bdi') && getComputedStyle(frame).textOverflow === 'ellipsis';
    if (isName && leaves(frame)) continue;
    if (clips(getComputedStyle(frame)) && leaves(frame)) found.add(`cut: ${text}`);
    else if (isPainted(getComputedStyle(card)) && leaves(card)) found.add(`spills: ${text}`);
    const group = nearest(element, isLayer);
    for (const box of range.getClientRects()) lines.push({ element, text, box, group, card });
  }

  if (isEnglish) self.coveringCards = new WeakSet();
  for (const [at, one] of lines.entries()) {
    for (const other of lines.slice(at + 1)) {
      const [a, b] = [one.box, other.box];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const isOver = across > 2 && down > Math.min(a.height, b.height) / 2;
      if (!isOver || one.group !== other.group || one.element === other.element) continue;
      const cover = [other.card, one.card].find(
        (card) =>
          isPainted(getComputedStyle(card)) &&
          card.contains(one.element) !== card.contains(other.element)
      );
      if (cover && isEnglish) self.coveringCards.add(cover);
      if (!self.coveringCards.has(cover)) found.add(`“${one.text}” over “${other.text}”`);
    }
  }
  return [...found];
}

/** What is wrong with the text of this screen, in English and in each of `languages`. */
export async function textFaults(page, screen, languages, { typed = [], insets = {} } = {}) {
  const faults = [];
  for (const language of ['en', ...languages]) {
    if (language !== 'en') await switchTo(page, language === 'pseudo' ? STAND_IN : language);
    const found = [
      ...(await lostFromReach(page, insets)).map((text) => `out of reach: ${text}`),
      ...(await page.evaluate(cutOrCovered, language === 'en')),
      ...(language === 'pseudo' ? await foreignTexts(page, typed) : [])
    ];
    faults.push(...found.map((fault) => `${language}, ${fault}`));
    if (process.env.PICTURES && language !== 'en')
      await page.screenshot({ path: `${process.env.PICTURES}/${screen}, in ${language}.png` });
  }
  if (languages.length > 0) await switchTo(page, 'en');
  return faults;
}

/**
 * Shows this screen in each of `languages`, where `pseudo` needs `servePseudoLanguage`, and ends in
 * English. `typed` is the test's own text, such as an event's name.
 */
export async function expectInLanguages(page, screen, languages, options = {}) {
  expect.soft(await textFaults(page, screen, languages, options), screen).toEqual([]);
}
