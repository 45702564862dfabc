import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { contrast, hexOf, rgbOf } from '$lib/core/contrast';
import '$tests/support/seeded';
import { readableColours, THEMES } from './themes';

const tokens = readFileSync('src/lib/ui/tokens.css', 'utf8');
const tokensNamed = (name) =>
  [...tokens.matchAll(new RegExp(`--${name}: (#\\w{6});`, 'g'))].map(([, colour]) => colour);
const mix = (top, share, bottom) =>
  hexOf(rgbOf(top).map((part, at) => part * share + rgbOf(bottom)[at] * (1 - share)));

const part = fc.oneof(fc.constantFrom(0, 128, 255), fc.integer({ min: 0, max: 255 }));
const colour = fc.tuple(part, part, part).map(hexOf);
const chosen = fc.record({ primary: colour, deep: colour, stage: colour, glow: colour });

test('whatever is chosen, every text has a contrast of 4.5:1 on what it is drawn on', () => {
  const texts = ['#ffffff', ...['soft', 'gold', 'good'].flatMap(tokensNamed)];
  const [[ink], warnings] = ['ink', 'bad'].map(tokensNamed);
  fc.assert(
    fc.property(chosen, (colours) => {
      const { primary, deep, stage, glow } = readableColours(colours);
      const panel = mix(deep, 0.25, stage);
      const button = mix('#ffffff', 0.08, panel);
      const pairs = [
        ...[...texts, glow].flatMap((text) => [stage, deep, panel, button].map((on) => [text, on])),
        ...warnings.flatMap((text) => [stage, panel].map((on) => [text, on])),
        ['#ffffff', primary],
        [ink, glow]
      ];
      expect(pairs.filter(([text, on]) => contrast(text, on) < 4.5)).toEqual([]);
      // A chosen tab or a bar of a chart has to stand out.
      expect(contrast(primary, panel)).toBeGreaterThan(2);
    }),
    { numRuns: 600 }
  );
});

test('colours that are readable stay as they are', () => {
  for (const { colours } of Object.values(THEMES))
    expect(readableColours(colours)).toEqual(colours);
  fc.assert(
    fc.property(chosen.map(readableColours), (once) => {
      expect(readableColours(once)).toEqual(once);
    })
  );
});
