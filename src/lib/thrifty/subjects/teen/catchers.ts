import { INK, oval, WHITE } from '$lib/core/art';
import { box, inked, line, placed, wash } from '$lib/thrifty/subjects/drawing';
import { catchersFrom } from '$lib/thrifty/subjects/paints';

const OUTLINE =
  'M-38 5h76q-5 10-4 24l1 19q10 0 10 7v15q0 7-10 7-2 9-14 9h-42q-12 0-14-9-10 0-10-7V55q0-7 10-7l1-19q1-14-4-24z';

/** An open backpack. The money that is left is written above its pocket. */
export const CATCHERS = catchersFrom(OUTLINE, ({ body, trim, badge }) => [
  line('M-34 20q-14 6-11 30M34 20q14 6 11 30', INK, 8),
  line('M-34 20q-14 6-11 30M34 20q14 6 11 30', trim, 4),
  wash(OUTLINE, body),
  wash('M-35 48q-10 0-10 7v15q0 7 10 7zM35 48q10 0 10 7v15q0 7-10 7z', INK, 0.35),
  line('M-44 57h9M44 57h-9', trim, 2.5),
  wash('M-34 18l7 4q-3 16-2 34h-6z', WHITE, 0.2),
  wash('M-37 5h74Q30 24 0 24T-37 5z', INK),
  inked('M-21 19l-2-13 15-2 2 19z', '#ff6f8e', 1.2),
  inked('M-5 23V7h16v15z', '#fff6e6', 1.2),
  line('M-1 12h8M-1 16h8', '#7a8bb0', 1.2),
  inked('M15 21l3-11 4-4 1 5-3 9z', '#ffd23c', 1.2),
  line('M-37 6Q-30 24 0 24T37 6', trim, 3.5),
  inked(box(-26, 61, 52, 20, 6), trim, 1.6),
  line('M-21 67H4', INK, 1.6),
  inked(oval(-16, 71.5, 2, 3.2), WHITE, 1.2),
  ...placed(badge, 15, 71, 0.95),
  line(OUTLINE, WHITE, 2)
]);
