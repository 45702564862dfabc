import { INK, oval, WHITE } from '$lib/core/art';
import { box, inked, line, portrait, wash } from '$lib/thrifty/subjects/drawing';
import type { Cast } from '$lib/thrifty/subjects/subject';

/** The friends who help with the move, and the mascot in dungarees and a paper hat. */
export const CAST: Cast = {
  portraits: {
    jett: portrait({
      skin: '#c98d5e',
      top: '#eaf6ff',
      behind: [inked('M42 14q16-6 19 10-5-3-8-1 3 5 0 10-8-4-11-12z', '#3a2118', 1.5)],
      over: [
        inked('M19 45l5-2 1 10h14l1-10 5 2v21H19z', '#1179b8', 1.5),
        wash(oval(23, 56, 1.6) + oval(41, 56, 1.6), '#ffd23c'),
        inked('M18 26q-1-16 14-16t14 16q-6-2-8-6-9 6-20 6z', '#3a2118', 1.5),
        inked('M18 20q14-11 28 0l-2-6q-12-9-24 0z', '#7fe3ff', 1.3)
      ]
    }),
    omen: portrait({
      skin: '#f3c29b',
      top: '#5a3bc0',
      over: [
        inked('M19 21q0-14 13-14t13 14z', '#b48cff', 1.5),
        inked('M15 23q17-8 34 0-17-2-34 0z', '#35207a', 1.5),
        line('M22 46 32 56l10-10', WHITE, 1.6),
        line(`${oval(32, 58, 2.6)}M32 60.5v4.5h3`, '#ffd23c', 2)
      ]
    }),
    sage: portrait({
      skin: '#8d5a3b',
      top: '#0d7a55',
      behind: [inked(oval(32, 8, 7, 6), '#e6ebf7', 1.5)],
      over: [
        inked('M18 27q0-16 14-16t14 16q-9-2-14-9-5 7-14 9z', '#e6ebf7', 1.5),
        line(`${oval(26.5, 28.5, 4.4)}${oval(37.5, 28.5, 4.4)}`, '#5ff0b0', 1.4),
        line('M52 54q7 0 6 4t-6 3M43 48q-2-2 0-4M48 48q-2-2 0-4', WHITE, 2),
        inked('M38 51h15v8q0 6-7.5 6T38 59z', WHITE, 1.5)
      ]
    }),
    raze: portrait({
      skin: '#ffd9b8',
      top: '#e0661a',
      over: [
        inked('M19 30q1 16 13 16t13-16q-3 4-7 3.5-1 6-6 6t-6-6q-4 .5-7-3.5z', '#b5541f', 1.3),
        inked('M19 20q0-14 13-14t13 14z', '#ffd23c', 1.5),
        inked(box(17, 17, 30, 6, 2), '#ffb020', 1.5),
        inked(box(19, 51, 26, 15), '#dba35f', 1.5),
        line('M27 58h8q4 0 4 4M30 55l-3 3 3 3', INK, 1.6)
      ]
    })
  },
  costume: [
    inked('M35 78l5 2v8h20v-8l5-2v24H35z', '#f3c98b', 2),
    wash(oval(40, 91, 1.8) + oval(60, 91, 1.8), INK),
    inked('M34 20 52 1 68 21z', WHITE, 2.4),
    line('M52 2v16M43 15h5M56 15h4', '#8d9bb5', 1.3),
    inked('M29 17l44 2-4 7-37-2z', 'primary', 2.4)
  ]
};
