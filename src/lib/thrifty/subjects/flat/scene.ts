import { oval, star, WHITE, type Layer } from '$lib/core/art';
import { box, line, repeated, wash } from '$lib/thrifty/subjects/drawing';
import type { ScenePart } from '$lib/thrifty/subjects/subject';

const WARM = '#ffd98a';
const CARD = '#b9803f';

/** A dim, solid shape with a lit edge, so that nothing behind the drops looks like one of them. */
const dim = (d: string, tint = 'light', alpha = 0.2): Layer[] => [
  wash(d, 'stage', 0.92),
  wash(d, tint, alpha),
  line(d, 'light', 1.5, 0.3)
];
const halo = (x: number, y: number, radius: number): Layer[] =>
  [1, 0.7, 0.45].map((share) => wash(oval(x, y, radius * share), WARM, 0.05));

const WINDOW = 'M140 430V230a100 100 0 0 1 200 0v200z';
const TOWN = 'M140 430v-70h26v-28l17-16 17 16v46h18v-70h34v52h16v-24l20-18 20 18v36h32v58z';
const LIT = [
  [176, 342],
  [176, 366],
  [225, 320],
  [238, 338],
  [225, 356],
  [282, 346],
  [282, 370],
  [318, 386],
  [148, 376]
];

const ROOM: Layer[] = [
  wash(
    repeated(20, (at) => box(at * 48 - 228, -720, 24, 1240)),
    'light',
    0.035
  ),
  wash(box(-240, 520, 960, 132), 'stage', 0.35),
  line(
    `M-240 520h960M-240 527h960${repeated(12, (at) => box(at * 80 - 230, 544, 60, 78))}`,
    'light',
    1.5,
    0.13
  ),
  wash(WINDOW, 'stage', 0.8),
  wash(WINDOW, 'light', 0.2),
  wash('M296 178a24 24 0 1 0 20 36 20 20 0 0 1-20-36z', WARM, 0.55),
  ...[
    [186, 196],
    [216, 168],
    [168, 278],
    [262, 282],
    [316, 290]
  ].map(([x, y]): Layer => ({ d: star(4, 5, 1.4), fill: WHITE, alpha: 0.45, at: [x, y, 1] })),
  wash(TOWN, 'stage', 0.75),
  wash(LIT.map(([x, y]) => box(x, y, 7, 9)).join(''), WARM, 0.45),
  line(`${WINDOW}M240 130v300M140 250h200`, 'deep', 8),
  line(`${WINDOW}M240 130v300M140 250h200`, 'light', 8, 0.16),
  ...dim(box(124, 430, 232, 12, 3)),
  ...dim(
    repeated(8, (at) => box(185 + at * 14, 468, 12, 70, 6)),
    'light',
    0.1
  ),
  wash(box(-240, 652, 960, 80), 'stage'),
  wash(box(-240, 652, 960, 80), CARD, 0.36),
  line(
    repeated(25, (at) => `M${at * 40 - 240} 652l${(at - 12) * 28} 70`),
    'stage',
    1.5,
    0.5
  ),
  ...dim(box(-240, 640, 960, 12), 'light', 0.3)
];

const carton = (x: number, y: number, width: number, height: number): Layer[] => [
  ...dim(box(x, y, width, height, 2), CARD, 0.4),
  wash(box(x + width / 2 - 6, y, 12, height * 0.4) + box(x + 8, y + height - 18, 20, 10), WARM, 0.2)
];
const LEFT_CARTONS = [
  ...carton(8, 584, 88, 72),
  ...carton(20, 528, 64, 56),
  ...carton(102, 610, 54, 46)
];
const RIGHT_CARTONS = [
  ...carton(378, 576, 94, 80),
  ...carton(398, 520, 66, 56),
  ...carton(410, 482, 44, 38)
];

const BULB: Layer[] = [
  ...halo(240, 72, 90),
  line('M240-720V58', 'light', 2, 0.4),
  wash(oval(240, 72, 9, 11) + box(236, 55, 8, 6), WARM, 0.85)
];
const SHADE = dim('M204 72q4-34 36-34t36 34z', WARM, 0.4);
const CURTAINS: Layer[] = [
  ...dim(
    'M108 118h66q-4 170-44 240 12 50 10 110h-32zM372 118h-66q4 170 44 240-12 50-10 110h32z',
    'primary',
    0.42
  ),
  line(
    'M128 124q0 140-10 230M150 124q-2 140-26 230M352 124q0 140 10 230M330 124q2 140 26 230',
    'stage',
    2,
    0.35
  ),
  line('M96 116h288M110 358h20M350 358h20', WARM, 5, 0.35)
];
const SHELVES: Layer[] = [
  ...dim(
    box(18, 196, 66, 84, 2) + box(-150, 230, 110, 80, 2) + box(530, 210, 80, 110, 2),
    'light',
    0.12
  ),
  wash(`M26 272l18-34 12 18 8-10 12 26z${oval(66, 218, 7)}`, 'light', 0.3),
  ...dim(oval(52, 344, 25)),
  line('M52 328v16l11 7', WHITE, 2.5, 0.4),
  ...dim(box(392, 260, 78, 6) + box(392, 350, 78, 6), CARD, 0.5),
  ...dim(
    `${box(398, 222, 11, 38)}${box(410, 214, 12, 46)}${box(423, 226, 10, 34)}M446 260l-11-35 10-3 11 38z`,
    'primary',
    0.4
  ),
  ...dim('M416 350l-4-22h30l-4 22zM427 328q-22-6-20-28 18 4 20 28 2-30 22-34 2 26-22 34z')
];
const FURNITURE: Layer[] = [
  wash(oval(240, 688, 190, 22), 'primary', 0.35),
  line(oval(240, 688, 170, 16), 'light', 2, 0.3),
  ...halo(44, 456, 80),
  line('M44 470v182M26 654h36', 'light', 4, 0.35),
  ...dim('M28 428h32l14 46H14z', WARM, 0.5),
  ...dim(box(132, 548, 108, 64, 18) + box(240, 548, 108, 64, 18), 'primary', 0.3),
  ...dim(box(128, 602, 224, 44, 8), 'primary', 0.36),
  ...dim(box(108, 582, 32, 70, 14) + box(340, 582, 32, 70, 14), 'primary', 0.4),
  ...dim(
    'M432 606q-44-20-40-74 36 18 40 74-22-70 2-116 22 50-2 116 8-56 42-68 2 50-42 68z',
    '#3ddc84',
    0.26
  ),
  ...dim('M408 606h48l-8 50h-32z', '#e8794a', 0.36)
];

const sag = (x: number): number => 58 - (((((x % 240) + 240) % 240) - 120) / 120) ** 2 * 44;
const PARTY: Layer[] = [
  line(
    repeated(4, (at) => `M${at * 240 - 240} 14q120 88 240 0`),
    WHITE,
    1.5,
    0.3
  ),
  ...['#ff6fae', WARM, '#7fe3ff'].map((colour, turn) =>
    wash(
      repeated(11, (at) => {
        const x = at * 90 + turn * 30 - 237;
        return `M${x} ${sag(x)}L${x + 24} ${sag(x + 24)} ${x + 12} ${sag(x + 12) + 26}z`;
      }),
      colour,
      0.42
    )
  ),
  line('M392 462q6 60-26 122M372 490q-8 50-6 94', WHITE, 1.2, 0.25),
  ...dim(oval(394, 436, 21, 26), '#ff6fae', 0.36),
  ...dim(oval(368, 468, 18, 22), WARM, 0.36)
];

/** One room at dusk. It is bare on moving day, and becomes a home round by round. */
export const SCENE: ScenePart[] = [
  { layers: [...ROOM, ...BULB] },
  { rounds: [2, 3, 4, 5], layers: [...CURTAINS, ...SHADE] },
  { rounds: [3, 4, 5], layers: SHELVES },
  { rounds: [1, 2, 3], layers: LEFT_CARTONS },
  { rounds: [1, 2], layers: RIGHT_CARTONS },
  { rounds: [4, 5], layers: FURNITURE },
  { rounds: [5], layers: PARTY }
];
