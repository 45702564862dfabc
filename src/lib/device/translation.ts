/** The texts of one element, and what a translator put in their place. */
interface Swap {
  originals: Map<Text, string>;
  translations: Element[];
}

const isText = (node: Node): node is Text => node instanceof Text;
/** The app has no `<font>` of its own. */
const isTranslation = (node: Node): node is Element => node.nodeName === 'FONT';

function swapsIn(records: MutationRecord[]): Swap[] {
  const translated = records.filter(({ addedNodes }) => [...addedNodes].some(isTranslation));
  return [...new Set(translated.map(({ target }) => target))].map((parent) => {
    const own = records.filter(({ target }) => target === parent);
    const texts = own.flatMap(({ removedNodes }) => [...removedNodes]).filter(isText);
    const added = own.flatMap(({ addedNodes }) => [...addedNodes]);
    return {
      originals: new Map(texts.filter((text) => !text.parentNode).map((text) => [text, text.data])),
      translations: [...parent.childNodes].filter(isTranslation).filter((it) => added.includes(it))
    };
  });
}

/**
 * Chrome translates a page by replacing its text nodes, while Svelte goes on writing to the old
 * ones. So each goes back into the page, emptied. When the app changes or removes it, its
 * translation is dropped, and the browser translates the new text.
 */
export function followTranslation(): void {
  const swapOf = new WeakMap<Node, Swap>();

  function hold(swap: Swap): void {
    const { originals, translations } = swap;
    if (translations.length === 0) return;
    [...originals.keys()].forEach((text, at) => {
      text.data = '';
      translations[Math.min(at, translations.length - 1)].before(text);
      observer.observe(text, { characterData: true });
    });
    for (const node of [...originals.keys(), ...translations]) swapOf.set(node, swap);
  }

  function undo({ originals, translations }: Swap, written: Set<Node>): void {
    for (const [text, words] of originals) if (!written.has(text)) text.data = words;
    for (const node of translations) node.remove();
    for (const node of [...originals.keys(), ...translations]) swapOf.delete(node);
  }

  const observer = new MutationObserver((records) => {
    const swaps = swapsIn(records);
    const written = new Set(records.map(({ target }) => target).filter(isText));
    // "Show original" may put a copy of a text where its translation was.
    for (const { removedNodes, addedNodes } of records) {
      if (![...removedNodes].some((node) => isTranslation(node) && swapOf.has(node))) continue;
      for (const copy of [...addedNodes].filter(isText)) if (!swapOf.has(copy)) copy.remove();
    }
    for (const node of [...written, ...records.flatMap(({ removedNodes }) => [...removedNodes])]) {
      const swap = swapOf.get(node);
      if (swap) undo(swap, written);
    }
    swaps.forEach(hold);
    // These changes are neither the app's nor the translator's.
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}
