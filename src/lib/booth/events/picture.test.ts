import { expect, test } from 'vitest';
import { rgbOf } from '$lib/core/contrast';
import { readableColours } from '$lib/event/themes';
import { refusalOf, rejectionOf } from '$tests/support/refusal';
import { coloursIn, themesFrom } from './logo-colours';
import { openPicture, refusePicture } from './picture-file';
import { artworkIn } from './pixels';

const INKS = { k: '#111111', w: '#ffffff', r: '#d01020', y: '#ffd400', o: '#f07000', b: '#003c8c' };

/** A letter for each pixel. A dot is transparent. */
function drawn(...rows) {
  const data = [...rows.join('')].flatMap((ink) =>
    ink === '.' ? [0, 0, 0, 0] : [...rgbOf(INKS[ink]), 255]
  );
  return { data, width: rows[0].length, height: rows.length };
}
const letterIn = (ink, on) =>
  drawn(
    ...['______', '_#__#_', '_####_', '______'].map((row) =>
      row.replaceAll('#', ink).replaceAll('_', on)
    )
  );

test('an empty or huge file, or one that is cut short, is refused before it is decoded', async () => {
  const refusal = (...parts) => rejectionOf(openPicture(new Blob(parts)));
  expect(await refusal()).toContain('empty');
  expect(await refusal(new Uint8Array(25 * 2 ** 20 + 1))).toContain('the limit is 25 MB');
  expect(await refusal(Uint8Array.of(0x89), 'PNG\r\nIHDR')).toContain('PNG file is damaged');
  expect(await refusal(Uint8Array.of(255, 0xd8, 255, 0xda, 1))).toContain('JPEG file is damaged');
});

test.each([
  ['%PDF-1.7', 'This is a PDF'],
  ['\0\0\0\x18ftypheic', 'cannot read HEIC'],
  ['II*\0', 'cannot read TIFF'],
  ['%!PS-Adobe-3.0 EPSF', 'cannot read EPS'],
  ['<svg xmlns=', 'SVG file is damaged'],
  ['Dear Sam', 'not a picture']
])('a file that begins with %j is named for what it is', (start, cause) =>
  expect(refusalOf(() => refusePicture(start))).toContain(cause)
);

test.each([
  ['k', '.', 'darkInk'],
  ['b', '.', 'darkInk'],
  ['w', '.', 'lightInk'],
  ['o', '.', 'anyInk'],
  ['r', 'w', 'onWhite']
])('a logo in %s on %s loses its margins, and is %s', (ink, on, kind) =>
  expect(artworkIn(letterIn(ink, on))).toEqual({ kind, box: { x: 1, y: 1, width: 4, height: 2 } })
);

test('a picture with its own background stays whole, and a blank one has no artwork', () => {
  expect(artworkIn(letterIn('w', 'b'))).toMatchObject({ kind: 'filled', box: { width: 6 } });
  expect([drawn('..', '..'), drawn('ww', 'ww')].map(artworkIn)).toEqual([null, null]);
});

test('a logo’s colours are found by area, without its greys', () => {
  expect(coloursIn(drawn('wwkk..', 'rrrbyy'))).toEqual([INKS.r, INKS.y, INKS.b]);
  expect(coloursIn(letterIn('k', 'w'))).toEqual([]);
});

test('a proposal puts the dark colour on buttons and the light one on highlights', () => {
  expect(themesFrom([INKS.y, INKS.r])[0].colours).toMatchObject({ primary: INKS.r, glow: INKS.y });
  expect(themesFrom([INKS.y])[0].colours.glow).toBe(INKS.y);
  for (const found of [[], [INKS.y], [INKS.b], [INKS.o, INKS.b]]) {
    for (const { colours } of themesFrom(found)) expect(readableColours(colours)).toEqual(colours);
  }
});
