// Cuts the display face down to what the app itself writes in its languages, which nearly halves
// its share of the first load. Other letters, as in names, come from the whole face when a page
// needs them. The stage's worker has only this subset.
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

// A test keeps these in step with the unicode-range in tokens.css.
const CHARACTERS = [
  ...Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)),
  '×−–…·\u00a0‚‘’„“”€£',
  'ÄÖÜäöüß',
  'ÀÁÂÃÇÉÊÍÓÔÕÚàáâãçéêíóôõúºª'
].join('');

const whole = await readFile(
  'node_modules/@fontsource/oxanium/files/oxanium-latin-800-normal.woff2'
);
const subset = await subsetFont(whole, CHARACTERS, { targetFormat: 'woff2', noHinting: true });
await writeFile('src/lib/ui/oxanium-basic.woff2', subset);
