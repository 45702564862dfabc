// What the foes of a life stand for. Each is centred on the origin, as the icons are.
import { oval, type Layer } from '$lib/core/art';
import { GOLD, OUTLINE, line, shine, solid, WOOD } from './layers';

export const PROPS = {
  heart: [
    solid('M0 19Q-21 4-21-7c0-13 16-16 21-3 5-13 21-10 21 3Q21 4 0 19z', '#ff5d8f'),
    shine(oval(-11, -8, 4, 3), 0.6)
  ],
  laptop: [
    solid('M-17-16h34v25h-34z', '#bfe6ff'),
    solid('M-17 9h34l6 8h-46z', '#aab4c8'),
    line('M5-16-2-6l6 3-8 12')
  ],
  music: [
    solid('M-8-13l24-7v9l-24 7z', '#b18cff'),
    line('M-8-10v22M16-17V7', OUTLINE, 3),
    solid(oval(-14, 13, 7, 6) + oval(10, 8, 7, 6), '#b18cff')
  ],
  box: [
    solid('M-19-8h38v27h-38zM-19-8l5-10h28l5 10z', '#e0b070'),
    solid('M-4-18h8V2h-8z', '#fff6e0')
  ],
  tooth: [
    solid('M0-15q19-10 18 8Q14 22 8 20 4 5 0 5t-8 15Q-14 22-18-7q-1-18 18-8z', '#fff'),
    line('M6-17 2-9l5 4')
  ],
  bike: [
    line(oval(-13, 8, 9) + oval(13, 8, 9), OUTLINE, 3),
    line('M-13 8l8-15H9L0 8zM13 8 7-14h6M-9-11h7', '#e2402b', 3)
  ],
  sofa: [
    solid('M-16-14h32V4h-32z', '#ff9a52'),
    solid('M-23-4h9v8h28v-8h9v19h-46z', '#ffb877'),
    line('M-17 15v4M17 15v4', OUTLINE, 3)
  ],
  fall: [
    solid('M-21-18h42v36h-42z', '#fff'),
    line('M-16-6l7-6 6 10 5-3L14 12M6 12h8V4', '#e2402b', 3)
  ],
  flame: [
    solid('M2-22q2 11 11 18C24 12 10 21 0 21S-22 12-12-6q2 5 5 6Q-8-14 2-22z', '#ff7a3d'),
    solid('M0 2q14 16 0 19Q-13 18 0 2z', GOLD)
  ],
  case: [
    line('M-7-10v-7H7v7', OUTLINE, 3),
    solid('M-21-10h42v28h-42z', WOOD),
    line('M-21 2h42'),
    solid('M-4-1h8v7h-8z', GOLD)
  ]
} satisfies Record<string, Layer[]>;
