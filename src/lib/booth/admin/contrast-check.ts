import { contrast } from '$lib/core/contrast';
import type { Colours } from '$lib/event/themes';

/** The lowest contrast that WCAG allows for ordinary text. */
const MIN_RATIO = 4.5;
const SOFT_TEXT = '#b9c8e2';

/** A warning for each pair of colours in which text would be hard to read. */
export function contrastWarnings({ primary, deep, stage, glow }: Colours): string[] {
  const pairs: [string, string, string][] = [
    ['White text on the main colour is hard to read.', '#ffffff', primary],
    ['Small text on the panel colour is hard to read.', SOFT_TEXT, deep],
    ['Small text on the background is hard to read.', SOFT_TEXT, stage],
    ['The highlight on the background is hard to read.', glow, stage]
  ];
  return pairs.flatMap(([warning, text, background]) => {
    const ratio = Math.floor(contrast(text, background) * 10) / 10;
    return ratio < MIN_RATIO
      ? `${warning} Its contrast is ${ratio}:1, and ${MIN_RATIO}:1 is needed.`
      : [];
  });
}
