import { INK, oval, WHITE } from '$lib/core/art';
import { box, inked, line, wash } from '$lib/thrifty/subjects/drawing';
import type { Items } from '$lib/thrifty/subjects/subject';

const WOOD = '#c98a4b';
const LINEN = '#fff6e6';

export const ITEMS: Items = {
  outlines: {
    weapon: 'M-29-41h9v5h40v-5h9V40H18v-7h-36v7h-11z',
    shield: box(-29, -40, 58, 78, 11),
    utility: 'M-29-38h58V26L0 41-29 26z',
    premium: 'M-29-22q-4-18 15-15Q0-46 14-37q19-3 15 15V26q1 13-15 10Q0 44-14 36q-16 3-15-10z',
    bonus: oval(0, 0, 31, 40)
  },
  things: {
    weapon: [
      inked('M-22 14V-9q0-4 3-4t3 4V14zM17 14V0q0-3 2.5-3T22 0V14z', WOOD),
      inked(box(-16, 1, 33, 8), LINEN),
      inked(box(-15, -6, 12, 7, 3), WHITE),
      inked('M-5 10V-1q0-3 4-3h14q4 0 4 4v10z', 'item'),
      line('M0-3.5V10'),
      wash(oval(5.5, 0.5, 1.2) + oval(12, 1, 1.2) + oval(8.5, 5.5, 1.2), INK, 0.4)
    ],
    shield: [
      line('M-7 14v1.5M7 14v1.5', INK, 3),
      inked(box(-11, -15, 22, 29, 4), 'item'),
      wash('M6-14q4 0 4 4v20q0 3-4 3z', INK, 0.14),
      line('M-11-4h22'),
      line('M-6.5-11v3.5M-6.5 0v7', INK, 2.2),
      inked(box(0, 1, 6, 7), '#ffd23c', 1),
      wash(oval(3, 1, 1.5) + oval(3, -9.5, 1.8), '#ff5470')
    ],
    utility: [
      line('M14-1l3-7-5-5', INK, 2),
      inked('M13-15l-8 2 5 6z', '#ff5470', 1.4),
      inked('M-15-1v-11h15v11z', '#7fe3ff'),
      inked(box(-19, 2, 4, 13), WOOD),
      inked(box(4, 2, 15, 13), 'item'),
      line('M4 8.5h15M10 5.7h3M10 11.7h3', INK, 1.4),
      inked(box(-22, -1.5, 44, 4.5, 1.5), 'item')
    ],
    premium: [
      line('M-16 11l-1 4M16 11l1 4', INK, 3),
      inked('M-17 4V-7q0-5 5-5h8q4 0 4 4 0-4 4-4h8q5 0 5 5V4z', 'item'),
      wash('M-16 2v-4h32v4z', INK, 0.14),
      line('M0-8V2'),
      inked('M-14-5l8-2 2 8-8 2z', '#ffd23c', 1.4),
      inked(box(-16, 2, 32, 9), 'item'),
      line('M0 2v4.5M-15 6.5h30', INK, 1.2),
      inked(box(-23, -3, 8, 14, 3.5) + box(15, -3, 8, 14, 3.5), 'item')
    ],
    bonus: [
      inked('M-1 4Q-15 4-16-8-3-9-1 4zM1 4Q15 4 16-8 3-9 1 4z', '#1fae5a', 1.5),
      inked('M0 4Q-10-7 0-17 10-7 0 4z', '#8ff07a', 1.5),
      line('M0 4V-9M-2 3l-8-7M2 3l8-7', INK, 1),
      inked('M-7 6H7l-2 9H-5z', '#e8794a', 1.5),
      inked(box(-9, 3, 18, 4.5, 1.5), '#ffa06b', 1.5)
    ]
  }
};
