import { INK, oval, WHITE } from '$lib/core/art';
import { box, inked, line, wash } from '$lib/thrifty/subjects/drawing';
import type { Items } from '$lib/thrifty/subjects/subject';

const RED = '#e8344e';
const GLASS = '#7fe3ff';

export const ITEMS: Items = {
  outlines: {
    weapon: 'M-21-40h42q0 8 8 8v63q-8 0-8 8H8a8 8 0 0 0-16 0h-13q0-8-8-8v-63q8 0 8-8z',
    shield: 'M-30-30Q0-51 30-30L28 24 0 42-28 24z',
    utility: 'M-29-28q0-11 11-11h36q11 0 11 11v60h-5a8 8 0 0 1-16 0H-8a8 8 0 0 1-16 0h-5z',
    premium: 'M0-44 29-30V38h-58V-30z',
    bonus: oval(0, 0, 31, 40)
  },
  things: {
    weapon: [
      inked(
        'M-12-3a5 5 0 0 1 1-9 5 5 0 0 1 8-2 5 5 0 0 1 8 0 5 5 0 0 1 7 3 5 5 0 0 1 0 8z',
        '#fff0a8',
        1.6
      ),
      line('M-7-7q2-3 5-1M2-9q3-2 5 1', '#d99a12', 1.3),
      wash('M-13-4h26L9 15H-9z', WHITE),
      wash('M-13-4h5l2.5 19H-9zM-2.5-4h5L2 15h-4zM8-4h5L9 15H5.5z', RED),
      line('M-13-4h26L9 15H-9z', INK, 1.8),
      inked(oval(0, 5, 4.5), '#ffd23c', 1.2)
    ],
    shield: [
      inked('M-14-8Q0-14 14-8L0 16z', '#ffd95e'),
      inked('M-15-6q-4-4 1-6Q0-18 14-12q5 2 1 6Q0-12-15-6z', '#e0913f'),
      inked(oval(-4.5, -3.5, 2.8) + oval(5, -2.5, 2.6) + oval(-0.5, 5, 2.5), RED, 1),
      line('M0-7l1.5 1M3 3l1-1', '#1f8f4a', 1.6)
    ],
    utility: [
      inked('M-22 10V-8q0-4 4-4h32q5 0 6 5l2 9v8z', 'item'),
      wash(box(-21, 3, 42, 3), RED),
      inked(box(-18, -8, 8, 7) + box(-7, -8, 8, 7) + 'M14-8h3l2 9h-5z', GLASS, 1.3),
      inked(box(4, -8, 7, 18), GLASS, 1.3),
      wash(oval(-12, 10.5, 5) + oval(15, 10.5, 5), INK),
      wash(oval(-12, 10.5, 2) + oval(15, 10.5, 2), WHITE)
    ],
    premium: [
      inked('M-6-14q6 6 12 0l7 2 8 9-6 5-4-4V15h-22V-2l-4 4-6-5 8-9z', 'item'),
      line('M-8-13q8 9 16 0M-19-5l6 5M19-5l-6 5', INK, 1.2),
      inked(oval(0, 3, 6), '#ffd23c', 1.3),
      line('M-2.2 1v.6M2.2 1v.6M-3 4.5q3 3 6 0', INK, 1.3)
    ],
    bonus: [
      inked('M-8 0-19-8q-2 4 0 8-2 4 0 8zM8 0 19-8q2 4 0 8 2 4 0 8z', '#ffb3d4', 1.6),
      wash(oval(0, 0, 11, 9.5), '#ff5fa2'),
      line('M-7 5Q-6-4-1-8M1 8Q6 4 7-5', WHITE, 2.8),
      line(oval(0, 0, 11, 9.5), INK, 1.8)
    ]
  }
};
