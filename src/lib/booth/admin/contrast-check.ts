import { contrast } from '$lib/core/contrast';
import type { Colours } from '$lib/event/themes';

/** WCAG's least for ordinary text. */
const LEAST = 4.5;
const SOFT_TEXT = '#b9c8e2';

/** The pairs of colours in which text would be hard to read. */
export function contrastWarnings({ primary, deep, stage, glow }: Colours): string[] {
  const pairs: [string, string, string][] = [
    ['White text on the main colour', '#ffffff', primary],
    ['Small text on the panel colour', SOFT_TEXT, deep],
    ['Small text on the background', SOFT_TEXT, stage],
    ['The highlight on the background', glow, stage]
  ];
  return pairs.flatMap(([what, ink, paper]) => {
    const ratio = Math.floor(contrast(ink, paper) * 10) / 10;
    return ratio < LEAST
      ? `${what} is hard to read: its contrast is ${ratio}:1, and ${LEAST}:1 is needed.`
      : [];
  });
}
