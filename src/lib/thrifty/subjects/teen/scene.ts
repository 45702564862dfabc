import { oval, star, WHITE, type Layer } from '$lib/core/art';
import { box, line, placed, repeated, wash } from '$lib/thrifty/subjects/drawing';
import type { ScenePart } from '$lib/thrifty/subjects/subject';

const WARM = '#ffd98a';
const PINK = '#ff6fae';

/** A dim, solid shape with a lit edge, so that nothing behind the drops looks like one of them. */
const dim = (d: string, tint = 'light', alpha = 0.14): Layer[] => [
  wash(d, 'stage', 0.94),
  wash(d, tint, alpha),
  line(d, 'light', 1.5, 0.26)
];

const cloud = (x: number, y: number, size: number): Layer => ({
  d: 'M-50 10a14 14 0 0 1 10-24 22 22 0 0 1 42-8 17 17 0 0 1 28 12 10 10 0 0 1 4 20z',
  fill: 'light',
  alpha: 0.09,
  at: [x, y, size]
});

const SKY: Layer[] = [
  line(
    repeated(60, (at) => `M${((at * 211) % 960) - 240} ${((at * at * 37) % 400) - 60}h.1`),
    WHITE,
    2.2,
    0.4
  ),
  ...[70, 50].map((radius) => wash(oval(392, 96, radius), WARM, 0.04)),
  wash('M388 66a31 31 0 1 0 32 44 26 26 0 0 1-32-44z', WARM, 0.6),
  cloud(90, 130, 1.3),
  cloud(400, 230, 1),
  cloud(-120, 240, 1.2),
  cloud(620, 150, 1.3)
];
const SKYLINE = wash(
  repeated(16, (at) => box(at * 60 - 240, 350 + ((at * 47) % 90), 56, 300 - ((at * 47) % 90))),
  'stage',
  0.42
);

/** A shop 120 wide, with flats above it. */
function shop(x: number, roof: string, colour: string, sign: string): Layer[] {
  const stripes = (from: number): string =>
    repeated(4, (at) => `M${from + at * 28} 558h14v20a7 7 0 0 1-14 0z`);
  const windows = (lit: number): string =>
    repeated(6, (at) =>
      ((at + x / 120 + 6) % 3 ? 0 : 1) === lit
        ? box(18 + (at % 3) * 32, 456 + (at > 2 ? 34 : 0), 20, 24, 2)
        : ''
    );
  const front = [
    ...dim(`M1 652V444${roof}V652z`, colour, 0.13),
    wash(windows(0), 'light', 0.14),
    wash(windows(1), WARM, 0.36),
    wash(box(12, 588, 60, 46, 3) + box(82, 588, 26, 64, 3), WARM, 0.2),
    line('M22 622l18-24M34 624l10-13M88 622v8', WHITE, 2, 0.2),
    wash(stripes(4), colour, 0.55),
    wash(stripes(18), WHITE, 0.3),
    ...dim(box(26, 524, 68, 28, 8), colour, 0.16),
    { ...line(sign, colour, 7, 0.18), at: [60, 538, 1] as const },
    { ...line(sign, colour, 2, 0.85), at: [60, 538, 1] as const }
  ];
  return placed(front, x, 0);
}

const [GABLE, STEPS, DOME, FLAT] = [
  'l59-40 59 40',
  'h20v-16h20v-16h38v16h20v16h20',
  'h14q45-56 90 0h14',
  'v-14h118'
];
const FILM = 'M-16-8h32V8h-32zM-3-4 4 0-3 4zM-10-8V8M10-8V8';
const SLICE = 'M-13-8q-4 8 0 16L15 0zM-6-1h.1M1 1h.1';
const HANGER = 'M-17 8 0-2 17 8zM0-2q6-5 0-7-3 0-3 2';
const SWEET = `${oval(0, 0, 8, 6)}M-8 0l-9-6V6zM8 0l9-6V6z`;

const lamp = (x: number): Layer[] => [
  ...[46, 30, 18].map((radius) => wash(oval(x, 500, radius), WARM, 0.06)),
  line(`M${x} 510v150`, 'stage', 5),
  line(`M${x} 510v150`, 'light', 5, 0.25),
  wash(oval(x, 500, 8, 9), WARM, 0.85)
];

const STREET: Layer[] = [
  ...shop(-240, DOME, PINK, HANGER),
  ...shop(-120, FLAT, '#62e85a', SWEET),
  ...shop(0, STEPS, '#ff7a6b', FILM),
  ...shop(120, GABLE, '#19d9cb', SLICE),
  ...shop(240, FLAT, '#bd7bff', HANGER),
  ...shop(360, DOME, '#62e85a', SWEET),
  ...shop(480, GABLE, '#ffb020', SLICE),
  ...shop(600, STEPS, '#19d9cb', FILM),
  wash(box(-240, 652, 960, 80), 'stage'),
  wash(box(-240, 652, 960, 30), 'light', 0.16),
  line(
    `M-240 652h960M-240 682h960${repeated(25, (at) => `M${at * 40 - 240} 652l${(at - 12) * 6} 30`)}`,
    'light',
    1.5,
    0.3
  ),
  line(
    repeated(12, (at) => `M${at * 80 - 220} 708h40`),
    WHITE,
    4,
    0.22
  ),
  ...lamp(120),
  ...lamp(360)
];

const KITE: Layer[] = [
  line('M226 270q-40 30-10 60t-30 80', WHITE, 1.2, 0.25),
  ...dim('M250 180l26 50-50 40-14-62z', PINK, 0.25),
  line('M250 180l-24 90M212 208l64 22M204 296l12 8M212 336l14-4', 'light', 2, 0.3)
];
const AIR_BALLOON: Layer[] = [
  ...dim('M200 310c-80-60-60-150 14-150s94 90 14 150z', 'light', 0.16),
  wash('M208 310c-36-60-32-150 6-150s42 90 6 150z', WARM, 0.16),
  line('M202 310l3 18M226 310l-3 18', WHITE, 1.2, 0.3),
  ...dim(box(202, 328, 24, 16, 3), WARM, 0.25)
];
const BALLOONS: Layer[] = [
  [70, 300],
  [170, 220],
  [250, 310],
  [310, 180],
  [420, 330]
].flatMap(([x, y], at) => [
  line(`M${x} ${y + 22}q-8 20 0 34t-2 26`, WHITE, 1.2, 0.2),
  wash(oval(x, y, 17, 22), at % 2 ? WARM : PINK, 0.2)
]);

const around = (count: number, radius: number, shape: (x: number, y: number) => string): string =>
  repeated(count, (at) => {
    const angle = (at * 2 * Math.PI) / count;
    return shape(Math.round(Math.sin(angle) * radius), Math.round(Math.cos(angle) * radius));
  });
const WHEEL = placed(
  [
    line(
      `${oval(0, 0, 140)}${oval(0, 0, 96)}${around(12, 140, (x, y) => `M0 0L${x} ${y}`)}M-70 220 0 0 70 220`,
      'light',
      2.5,
      0.24
    ),
    ...dim(
      around(12, 140, (x, y) => `M${x - 13} ${y + 4}h26q0 20-13 20t-13-20z`),
      'light',
      0.3
    ),
    line(
      around(24, 96, (x, y) => `M${x} ${y}h.1`),
      WARM,
      4,
      0.5
    )
  ],
  220,
  310
);
const FIREWORKS = (
  [
    [110, 250, 1.2, PINK],
    [270, 150, 1, WARM],
    [370, 300, 0.8, '#7fe3ff']
  ] as const
).flatMap(([x, y, size, colour]) =>
  placed(
    [
      line(
        around(16, 60, (left, top) => `M${left * 0.4} ${top * 0.4}L${left} ${top}`),
        colour,
        2,
        0.3
      ),
      line(
        around(16, 70, (left, top) => `M${left} ${top}h.1`),
        colour,
        4,
        0.45
      ),
      wash(star(4, 10, 3), WHITE, 0.35)
    ],
    x,
    y,
    size
  )
);

/** The high street in the evening, with something new in the sky each round. */
export const SCENE: ScenePart[] = [
  { layers: [...SKY, SKYLINE] },
  ...[KITE, AIR_BALLOON, BALLOONS, WHEEL, FIREWORKS].map((layers, at) => ({
    rounds: [at + 1],
    layers
  })),
  { layers: STREET }
];
