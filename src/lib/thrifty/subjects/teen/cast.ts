import { INK, oval, star, WHITE } from '$lib/core/art';
import { box, inked, line, portrait, wash } from '$lib/thrifty/subjects/drawing';
import type { Cast } from '$lib/thrifty/subjects/subject';

/** Four friends from school, and the mascot in a hoodie and a cap. */
export const CAST: Cast = {
  portraits: {
    jett: portrait({
      skin: '#f3c29b',
      top: '#1179b8',
      behind: [inked('M17 22q-4 12-1 20h32q3-8-1-20z', '#e8a23c', 1.5)],
      over: [
        inked('M16 24Q16 6 32 6t16 18q-16-6-32 0z', '#7fe3ff', 1.5),
        line('M26 11l-1 4M32 10v4M38 11l1 4', INK, 1.8),
        inked(oval(17, 62, 3) + oval(47, 60, 3), '#ffd23c', 1.3),
        inked('M4 51q5 4 11 4l34-2q6-1 10-5 3 9-9 10l-35 2Q3 60 4 51z', '#ff5470', 1.5)
      ]
    }),
    omen: portrait({
      skin: '#c98d5e',
      top: '#35207a',
      over: [
        inked(
          `M14 30Q13 7 32 7t18 23q0 10-4 15 2 9-14 13-16-4-14-13-4-5-4-15z${oval(32, 30, 11.5, 12)}`,
          '#b48cff',
          1.5
        ),
        line('M21 45q11 8 24 0M21 20q11-10 22 0', '#6b3df0', 1.4),
        { ...inked(star(5, 4, 2), '#ffd23c', 1), at: [45, 20, 1] }
      ]
    }),
    sage: portrait({
      skin: '#8d5a3b',
      top: '#0d7a55',
      behind: [inked('M17 27C7 18 16 5 23 6c4-6 14-6 18 0 7-1 16 12 6 21z', '#2a2140', 1.5)],
      over: [
        wash('M18 25q0-13 14-13t14 13q-4-7-14-7t-14 7z', '#2a2140'),
        line('M16 26Q15 8 32 8t16 18', '#5ff0b0', 2.6),
        inked(box(13, 23, 7, 13, 3) + box(44, 23, 7, 13, 3), '#5ff0b0', 1.5),
        line('M27 50v9M37 50v9', WHITE, 1.8)
      ]
    }),
    raze: portrait({
      skin: '#ffd9b8',
      top: '#e0661a',
      behind: [inked(oval(16, 13, 7.5) + oval(48, 13, 7.5), '#d9442b', 1.5)],
      over: [
        inked('M18 27q-1-17 14-17t14 17q-3-2-4-6-10 3-20 0-1 4-4 6z', '#d9442b', 1.5),
        line(`${box(21.5, 25, 9, 7, 2.5)}${box(33.5, 25, 9, 7, 2.5)}M30.5 28h3`, INK, 1.3),
        line('M13 53h38M9 60h46', '#ffd23c', 3)
      ]
    })
  },
  costume: [
    line('M43 82v9M57 82v9', WHITE, 2),
    inked('M33 24q0-17 18-17t18 17q-18-5-36 0z', 'primary', 2.4),
    inked('M33 24q-9 0-13 5 12 4 26-3 12-3 23-2-18-6-36 0z', '#ffd23c', 2.2),
    { d: star(5, 4.5, 2.2), fill: WHITE, at: [52, 14.5, 1] }
  ]
};
