// A catalogue is downloaded in parts, so that each screen fetches little beyond its own text.

/** By the chunk's name. The first three are those of config/chunks.ts. */
const CHUNK_PARTS: Record<string, string> = {
  first: 'first',
  early: 'early',
  later: 'thrifty',
  'extra-screens': 'riskbag-screens'
};

/** For the files in any other chunk. The first match counts, and `$1` is what it found. */
const FILE_PARTS: [RegExp, string][] = [
  [/core\/errors\/(riskbag|savings|files|hub)/, '$1-errors'],
  [/core\/errors\/explain-with/, 'common'],
  [/core\/errors/, 'errors'],
  [/quest\/(lessons|questions|ui\/learn)/, 'lessons'],
  [/quest\/ui\/(money\/(Import[PS]|Column|BalanceSum)|goals\/Goal[sDM])/, 'own-savings'],
  [/(?:lib|routes)\/(quest|riskbag)/, '$1'],
  [/booth\/(display|ceremony)|routes\/display/, 'display'],
  [/booth|routes\/admin/, 'booth'],
  [/event\/legal\/(templates|prize-terms|LegalPages)|routes\/legal/, 'legal'],
  [/thrifty|routes/, 'thrifty']
];

export function partOf(file: string, chunk: string): string {
  if (CHUNK_PARTS[chunk]) return CHUNK_PARTS[chunk];
  for (const [pattern, part] of FILE_PARTS) {
    const found = pattern.exec(file);
    if (found) return part.replace('$1', found[1]);
  }
  return 'common';
}
