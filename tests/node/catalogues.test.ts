import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { IndexTracker } from 'wuchale';
import { isTranslated, keyOf, readCatalogue, TRANSLATED } from '../../config/text/catalogues';
import { extract, sourceFiles } from '../../config/text/extract';
import { missedIn } from '../../config/text/missed';
import { transform } from '../../config/text/transform';

const extracted = await extract();
const { messages } = extracted;
const marksIn = (forms) => [...new Set(forms.join().match(/{\w+}|<\/?\d+\/?>/g))].sort();

test('no text in the source is left out of the catalogues', () => {
  const missed = sourceFiles().flatMap((file) => missedIn(file, extracted).map((it) => [file, it]));
  expect(missed).toEqual([]);
});

describe.each(TRANSLATED)('the catalogue of %s', (language) => {
  const catalogue = readCatalogue(language);

  test('translates every message (`npm run text` adds the new ones)', () => {
    expect(messages.map(keyOf).filter((key) => !isTranslated(catalogue.get(key)))).toEqual([]);
  });

  test('has no unused message (`npm run text` drops them)', () => {
    const used = new Set(messages.map(keyOf));
    expect([...catalogue.keys()].filter((key) => !used.has(key))).toEqual([]);
  });

  test('keeps each message’s values and elements, and has every plural form', () => {
    const file = readFileSync(`src/locales/${language}.po`, 'utf8');
    const pluralForms = Number(/nplurals=(\d)/.exec(file)[1]);
    for (const message of messages) {
      const { forms } = message;
      const { msgstr } = catalogue.get(keyOf(message));
      expect(marksIn(msgstr), forms[0]).toEqual(marksIn(forms));
      expect(msgstr, forms[0]).toHaveLength(forms.length > 1 ? pluralForms : 1);
      if (forms[1]?.includes('#')) expect(msgstr.at(-1)).toContain('#');
    }
  });
});

test.each([
  ['<button><Icon d={PLAY} /> Play again</button>', ['Play again']],
  ['<p>You beat <bdi>{name}</bdi> by {points}.</p>', ['You beat <0/> by {0}.']],
  ["{const label = $derived(isOn ? 'Turn off' : 'Turn on')}{label}", ['Turn off', 'Turn on']],
  ["<p class={['big title']} title=\"locked\">{key === 'Enter'}</p>", ['locked']],
  ["<p>{plural(n, ['# run', '# runs'])}</p>", ['# run', '# runs']]
])('%s has the messages %j', async (source, expected) => {
  const found = await transform(source, 'One.svelte', new IndexTracker());
  expect(found.messages.flatMap(({ msgStr }) => msgStr)).toEqual(expected);
});

test('text that a module would work out before the language is known is reported', () => {
  const file = 'table.ts';
  const code = "const TITLE = 'Your bag';\n// @wc-ignore\nconst STORED = 'Pistol Only';";
  expect(missedIn(file, { files: new Map([[file, { code }]]) })).toEqual(['Your bag']);
});
