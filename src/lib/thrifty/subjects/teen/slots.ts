import { INK, star, WHITE, type Layer } from '$lib/core/art';
import { box, inked, line, repeated, wash } from '$lib/thrifty/subjects/drawing';
import type { Slots } from '$lib/thrifty/subjects/subject';

const PAGE = 'M10 7h44q6 0 6 6v41L49 65H10q-6 0-6-6V13q0-6 6-6z';
const RINGS = 'M15 3v8M49 3v8';
const CORNER = 'M60 54h-7q-4 0-4 4v7z';
const PAPERS = ['#fff6e6', '#e6f7ff', '#fff0f5', '#efffe8', '#f4edff'];

/** One mark for each day of the week so far. */
const marks = (day: number): string => repeated(day + 1, (at) => `M${32 + at * 6 - day * 3} 14h.1`);

const empty = (day: number): Layer[] => [
  { d: PAGE, fill: 'var(--panel)', stroke: 'currentColor', width: 2 },
  line(`M4 21h56${CORNER}`, 'currentColor', 1.4),
  line('M14 32h36M14 42h36M14 52h22', 'currentColor', 1.6, 0.5),
  line(RINGS + marks(day), 'currentColor', 3.5)
];

const filled = (day: number): Layer[] => [
  { d: PAGE, fill: PAPERS[day], stroke: WHITE, width: 3.5 },
  { d: star(12, 21, 16), fill: 'item', alpha: 0.35, at: [32, 43, 1] },
  wash('M10 7h44q6 0 6 6v8H4v-8q0-6 6-6z', 'item'),
  line(`${PAGE}M4 21h56`, INK, 1.4),
  inked(CORNER, '#c9d2e6', 1.2),
  line(marks(day), INK, 3.5),
  inked(box(13, 1, 4, 11, 2) + box(47, 1, 4, 11, 2), WHITE, 1.2)
];

/** The five days of a school week, as pages of a calendar. */
export const SLOTS: Slots = {
  empty: PAPERS.map((_, day) => empty(day)),
  filled: PAPERS.map((_, day) => filled(day))
};
