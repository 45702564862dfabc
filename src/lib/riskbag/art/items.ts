import { oval, star, WHITE, type Layer } from '$lib/core/art';
import type { Item } from '$lib/riskbag/rules/items';
import { DARK } from './pieces';

const GLOW = 'currentColor';

export const CARD_COLOURS = {
  defense: '#5ad7ff',
  heal: '#4dff9a',
  utility: '#ffd23c',
  attack: '#ff9b5e',
  fatal: '#ff6f8b'
};

/** A bright outline round a dim fill, in the card's own colour. */
const shape = (d: string): Layer[] => [
  { d, fill: DARK },
  { d, fill: GLOW, alpha: 0.25 },
  { d, stroke: GLOW, width: 2.2 }
];
const glowLine = (d: string, width = 2): Layer => ({ d, stroke: GLOW, width });
const whiteLine = (d: string, width = 2.2): Layer => ({ d, stroke: WHITE, width });
const whiteFill = (d: string): Layer => ({ d, fill: WHITE });

/** Each is 48 across, about its centre. */
export const ITEM_ART: Record<Item, Layer[]> = {
  firewall: [
    { d: 'M-14-2q-5-9 2-16 0 6 4 7-1-8 8-12-1 7 4 11 4-2 4-7 10 8 6 17z', fill: '#ff9b38' },
    whiteFill('M-4-2q-3-6 3-10 0 4 4 6 1 2 0 4z'),
    ...shape('M-21-2h42v23h-42z'),
    glowLine('M-21 6h42M-21 13.5h42M-7-2v8M7-2v8M-14 6v7M0 6v7M14 6v7M-7 14v7M7 14v7', 1.5)
  ],
  patch: [
    ...shape('M0 21C-34-2-15-28 0-11 15-28 34-2 0 21z'),
    whiteFill('M-3-6h6v6h6v6H3v6h-6V6h-6V0h6z'),
    glowLine('M-15-7q1-4 5-4', 1.5)
  ],
  vpn: [
    ...shape(oval(0, -2, 19)),
    glowLine(`${oval(0, -2, 8, 19)}M-17-9h34M-18 4h36`, 1.4),
    { d: 'M5 8V4a6 6 0 0 1 12 0v4', stroke: WHITE, width: 2.5 },
    whiteFill(`M1 8h20v14H1z${oval(11, 15, 2.5)}`)
  ],
  reboot: [
    glowLine('M17-10A20 20 0 1 0 20 3', 3),
    { d: 'M22-21v15H7z', fill: GLOW },
    whiteLine('M-5.5-6a9.5 9.5 0 1 0 11 0M0-10V1', 2.8)
  ],
  trojan: [
    ...shape('M-15 13-13-2H1l2-12 3-8 3 5 12 9-3 5-7-2 2 16z'),
    whiteLine('M10-10v.1M-9 3H0v6h-9zM-13-1q-7 0-8 8'),
    ...shape(`${oval(-10, 17, 5)}${oval(9, 17, 5)}`)
  ],
  phishing: [
    ...shape('M-22 2H6v19h-28z'),
    glowLine('M-22 2-8 13 6 2', 1.6),
    whiteLine(`M13-15V2A7 7 0 0 1-1 2v-6l4 4${oval(13, -18.5, 3)}`, 2.6),
    glowLine('M-17-8v-4M-10-7v-8', 1.6)
  ],
  zeroDay: [
    ...shape('M-19-16h38v37h-38z'),
    glowLine('M-19-8h38M-10-21v8M10-21v8'),
    whiteLine(`${oval(0, 6.5, 6, 9)}M-8 17 8-4`, 2.8)
  ],
  ddos: [
    glowLine('M-21-21l9 9M21-21l-9 9M-21 21l9-9M21 21l-9-9M0-23v7M-23 0h8M23 0h-8M0 23v-7', 2.5),
    glowLine('M-12-17v5h-5M12-17v5h5M-12 17v-5h-5M12 17v-5h5'),
    ...shape('M-9-10H9v20H-9z'),
    whiteLine('M-4-5l8 10M4-5-4 5')
  ],
  ransomware: [
    glowLine('M-11-5v-6a11 11 0 0 1 22 0v6', 3.5),
    ...shape('M-18-5h36v27h-36z'),
    whiteFill(
      `M-9 8a9 9 0 0 1 18 0q0 4-4 6v4H-5v-4q-4-2-4-6z${oval(-3.6, 8, 2.4)}${oval(3.6, 8, 2.4)}`
    )
  ],
  logicBomb: [
    glowLine('M7-9l4-4q2-4 6-3', 3),
    ...shape(oval(-4, 5, 17)),
    whiteLine('M-9-1l-5 6 5 6M1-1l5 6-5 6M-2.5-2l-3 14', 1.9),
    { d: star(7, 7, 2.6), fill: '#ffd23c', at: [17, -17, 1] }
  ]
};
