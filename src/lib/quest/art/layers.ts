import type { Layer } from '$lib/core/art';

export const OUTLINE = '#2b2140';
export const GOLD = '#ffcf3f';
export const WOOD = '#b9793f';
export const CREAM = '#fff6e0';

/** Everything in the quest is a flat colour inside a dark outline. */
export const solid = (d: string, fill: string): Layer => ({ d, fill, stroke: OUTLINE, width: 2.4 });
export const line = (d: string, stroke = OUTLINE, width = 2.2): Layer => ({ d, stroke, width });
export const shine = (d: string, alpha = 0.4): Layer => ({ d, fill: '#fff', alpha });
export const shade = (d: string): Layer => ({ d, fill: OUTLINE, alpha: 0.16 });

export const placed = (layers: Layer[], x: number, y: number, scale: number): Layer[] =>
  layers.map((layer) => {
    const [across, down, own] = layer.at ?? [0, 0, 1];
    return { ...layer, at: [x + across * scale, y + down * scale, own * scale] };
  });
