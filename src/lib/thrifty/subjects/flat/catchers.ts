import { INK, WHITE } from '$lib/core/art';
import { box, inked, line, placed, wash } from '$lib/thrifty/subjects/drawing';
import { catchersFrom } from '$lib/thrifty/subjects/paints';

const OUTLINE = 'M-37 5h74l10 19-10 2v54q0 3-3 3h-68q-3 0-3-3V26l-10-2z';
const FLAP = '#f3c98b';

/** An open moving box. The money that is left is written on its label. */
export const CATCHERS = catchersFrom(OUTLINE, ({ body, trim, badge }) => [
  wash(OUTLINE, '#dba35f'),
  wash('M-37 22h74v8h-74zM30 30h7v53h-7z', '#7a4a1c', 0.3),
  inked('M-37 5v21l-10-2zM37 5v21l10-2z', '#b97f3f', 1.4),
  inked('M-37 5h74l3 19h-80z', FLAP, 1.6),
  wash('M-7 6H7v17l-3.5-2L0 23l-3.5-2L-7 23z', trim),
  wash(box(-7, 62, 14, 20), trim),
  { d: box(-30, 31, 60, 30, 5), fill: body, stroke: WHITE, width: 2 },
  line('M-28 76v-9m-3 3 3-3 3 3M-19 76v-9m-3 3 3-3 3 3M-31 79h15', INK, 1.6, 0.75),
  ...placed(badge, 21, 72, 0.95),
  line(OUTLINE, WHITE, 1.6)
]);
