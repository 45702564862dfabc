import { INK, oval, recoloured, star, WHITE, type Layer } from '$lib/core/art';
import type { Category } from '$lib/thrifty/rules/constants';
import { currentChoice } from '$lib/thrifty/subjects/current';

/** Where an event's own picture goes on an item, in place of the icon. */
export const PICTURE_BOX = { x: -15, y: -35, width: 30, height: 30 };

/** Each category has an outline of its own, 60 by 76 about the origin, so colour is never needed. */
const OUTLINES: Record<Category, string> = {
  weapon: 'M0-40 29-25V26L0 40-29 26V-25z',
  shield: 'M-29-37Q0-31 29-37V12Q29 31 0 40-29 31-29 12z',
  utility: 'M-12-39h24v5h9q8 0 8 8v54q0 8-8 8h-42q-8 0-8-8v-54q0-8 8-8h9z',
  premium: 'M-29-38-15-29 0-41 15-29 29-38V27l-8 9h-42l-8-9z',
  bonus: oval(0, 0, 31, 38)
};

/** About 26 across, centred on the origin. */
const GEAR_ICONS: Record<Category, string> = {
  weapon: 'M-15-7H7v-3h3v3h5v6H5L3 4h-7l-2 7h-8l3-11-4-2zM-3-1l-.6 2.6H1L2-1z',
  shield: 'M0-12 11-8V0C11 6 6 10 0 12-6 10-11 6-11 0V-8zM0-8V8C4 6 7.5 4 7.5 0V-5.5z',
  utility:
    'M6-11.5A7.5 7.5 0 0 0-3-2l-8 7.5a3.6 3.6 0 0 0 5 5L2 3a7.5 7.5 0 0 0 9.5-9L7-1.5 2.5-2.5 1.5-7z',
  premium: 'M-7-9H7l5 6h-24zM-12-1h7l3 11zM12-1H5L2 10zM-3-1h6L0 11z',
  bonus: star(5, 13, 6.2)
};

const PRICE_PLATE = 'M-25-4h50q5 0 5 5v19q0 5-5 5h-50q-5 0-5-5V1q0-5 5-5z';
export const PRICE_Y = 11;
/** White on either plate is better than 7:1. */
export const PLATE_COLOURS = { affordable: INK, busts: '#85001a' };
const CROSS = 'M-8-8 8 8M8-8-8 8';

/** A falling item without its price. One that would bust is greyed and crossed out. */
export function itemArt(
  category: Category,
  colour: string,
  busts = false,
  hasPicture = false
): Layer[] {
  const items = currentChoice().subject?.items;
  const outline = (items?.outlines ?? OUTLINES)[category];
  const body = busts ? '#3d4257' : colour;
  const at = [0, -18.5, 0.95] as const;
  const thing = items
    ? recoloured(items.things[category], { item: WHITE })
    : [{ d: GEAR_ICONS[category], fill: busts ? colour : INK }];
  return [
    { d: outline, fill: body, stroke: INK, width: 6 },
    { d: outline, fill: body, stroke: busts ? '#ff3b52' : WHITE, width: 2.4 },
    { d: outline, fill: WHITE, alpha: busts ? 0 : 0.24, at: [0, -10, 0.66] },
    ...(hasPicture && !busts ? [] : thing).map((layer) => ({
      ...layer,
      at,
      ...(busts && { alpha: 0.35 })
    })),
    ...(busts ? [{ d: CROSS, stroke: '#ff3b52', width: 5.5, at }] : []),
    {
      d: PRICE_PLATE,
      fill: busts ? PLATE_COLOURS.busts : PLATE_COLOURS.affordable,
      stroke: busts ? '#ff3b52' : colour,
      width: 1.6
    }
  ];
}

/** The gear alone, as it is shown in a slot: 36 across. */
export function heldArt(category: Category, colour: string, hasPicture: boolean): Layer[] {
  const thing = currentChoice().subject?.items.things[category];
  if (thing)
    return hasPicture
      ? []
      : recoloured(thing, { item: colour }).map((layer) => ({ ...layer, at: [0, 0, 0.75] }));
  return [
    { d: OUTLINES[category], fill: colour, stroke: INK, width: 10, at: [0, 0, 0.4] },
    { d: OUTLINES[category], fill: colour, stroke: WHITE, width: 3.5, at: [0, 0, 0.4] },
    { d: hasPicture ? '' : GEAR_ICONS[category], fill: INK, at: [0, 0, 0.68] }
  ];
}
