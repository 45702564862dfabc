// Cuts the display face down to what the game itself writes, which halves its share of the first
// load. Other letters, as in names, come from the whole face when a page needs them.
import { readFile, writeFile } from 'node:fs/promises';
import subsetFont from 'subset-font';

// Keep this in step with the unicode-ranges in tokens.css and quest.css.
const ascii = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at)).join('');
const whole = await readFile(
  'node_modules/@fontsource/oxanium/files/oxanium-latin-800-normal.woff2'
);
const SUBSETS = { 'ui/oxanium-basic': `${ascii}×−’…`, 'quest/ui/oxanium-money': '€·\u00a0' };
for (const [name, characters] of Object.entries(SUBSETS)) {
  const subset = await subsetFont(whole, characters, { targetFormat: 'woff2', noHinting: true });
  await writeFile(`src/lib/${name}.woff2`, subset);
}
