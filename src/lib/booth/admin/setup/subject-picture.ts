import type { Layer } from '$lib/core/art';
import type { Colours } from '$lib/event/themes';
import { itemArt } from '$lib/thrifty/art/gear';
import { jerseyArt } from '$lib/thrifty/art/jersey';
import { junieArt } from '$lib/thrifty/art/junie';
import { GEAR_PALETTES } from '$lib/thrifty/art/palettes';
import { currentChoice, followChoice } from '$lib/thrifty/subjects/current';
import { placed } from '$lib/thrifty/subjects/drawing';
import { priceText } from '$lib/thrifty/subjects/money';
import type { Subject } from '$lib/thrifty/subjects/subject';

export interface SubjectPicture {
  layers: Layer[];
  prices: { x: number; y: number; text: string }[];
}

const ITEMS = [
  { category: 'weapon', price: 900, x: 36, y: 46 },
  { category: 'utility', price: 250, x: 105, y: 54 },
  { category: 'shield', price: 450, x: 174, y: 46 }
] as const;

/** A subject's items, catcher and mascot, 210 by 190, whichever subject the page shows. */
export function subjectPicture(
  subject: Subject | undefined,
  { primary, deep }: Colours
): SubjectPicture {
  const pageChoice = currentChoice;
  followChoice(() => ({ subject }));
  try {
    const items = ITEMS.flatMap(({ category, x, y }) =>
      placed(itemArt(category, GEAR_PALETTES.standard[category]), x, y)
    );
    return {
      layers: [
        ...items,
        ...placed(junieArt('happy', primary), 12, 100, 0.85),
        ...placed(jerseyArt(primary, deep), 152, 102, 0.95)
      ],
      prices: ITEMS.map(({ price, x, y }) => ({ x, y, text: priceText(price) }))
    };
  } finally {
    followChoice(pageChoice);
  }
}
