<!-- Drawn here, because no game imports another. The scenery runs past the edges, to fill a wide card. -->
<script lang="ts">
  import { INK, oval, star, WHITE, type Layer } from '$lib/core/art';
  import type { OtherGame } from '$lib/event/games';
  import { COIN_ART } from '$lib/thrifty/art/jersey';
  import Art from '$lib/ui/Art.svelte';

  let { game }: { game: OtherGame } = $props();

  const PINK = '#ff4fd8';
  const CYAN = '#3df2ff';
  const GOLD = '#ffd23c';

  const coin = (x: number, y: number, size: number): Layer[] =>
    COIN_ART.map((layer) => ({ ...layer, at: [x, y, size] }));
  const neon = (d: string, colour: string): Layer[] => [
    { d, stroke: colour, width: 8, alpha: 0.25 },
    { d, stroke: colour, width: 3.4 },
    { d, stroke: WHITE, width: 1 }
  ];

  const BAG = 'M-10-20-17-36q9 4 17-1 8 5 17 1l-7 16Q33-4 31 22 30 38 0 38T-31 22Q-33-4-10-20z';
  const BOMB = oval(49, 22, 12);
  const RISK_BAG: Layer[] = [
    { d: 'M-400 30H400V60H-400z', fill: '#12041f' },
    {
      d: 'M-400 30H400M-400 40H400M-40 30l-24 22M40 30l24 22M-90 30l-50 22M90 30l50 22',
      stroke: PINK,
      width: 1,
      alpha: 0.6
    },
    { d: BAG, fill: '#1b0730' },
    ...neon(BAG, PINK),
    ...neon('M-13-19h26', GOLD),
    ...neon('M-8 3q0-9 8-9t8 8q0 5-8 8v6M0 26v.5', CYAN),
    ...coin(-50, 24, 1.2),
    ...coin(-43, -2, 1),
    ...coin(-54, -22, 0.7),
    { d: BOMB, fill: '#1b0730' },
    ...neon(`${BOMB}M52 9q1-9 7-11`, CYAN),
    { d: star(6, 8, 3), fill: GOLD, at: [60, -5, 1] },
    { d: star(4, 6, 1.5), fill: WHITE, at: [40, -28, 1] }
  ];

  const CLOUD = 'M0 0a6 6 0 0 1 3-11 9 9 0 0 1 17-1 6 6 0 0 1 3 12z';
  const QUEST: Layer[] = [
    { d: 'M-400-60H400V60H-400z', fill: '#8fd8ff' },
    { d: oval(-56, -30, 11), fill: '#ffe97a' },
    { d: CLOUD, fill: WHITE, at: [-82, -14, 1] },
    { d: CLOUD, fill: WHITE, at: [4, -32, 0.7] },
    { d: 'M-400 20-120 8Q-70-6-10 20 45-18 110 14L400 20V60H-400z', fill: '#74cf6b' },
    { d: 'M26 6v-24h5v4h5v-12h18v12h5v-4h5V6z', fill: '#f4ecff', stroke: '#5b4a9e', width: 1.5 },
    { d: 'M33-26 45-40l12 14z', fill: '#e8517d', stroke: '#5b4a9e', width: 1.5 },
    { d: 'M40 6v-7a5 5 0 0 1 10 0v7zM43-21h4v6h-4z', fill: '#5b4a9e' },
    { d: 'M-400 36-110 30Q-30 18 30 34T400 32V60H-400z', fill: '#3fa652' },
    { d: 'M41 6Q52 16 24 24T-8 50H26Q18 36 42 27T49 6z', fill: '#f6dd9c' },
    ...coin(38, 20, 0.55),
    ...coin(16, 31, 0.75),
    { d: 'M-38 4Q-56 16-52 34l20-4z', fill: '#e8517d', stroke: INK, width: 1.4 },
    { d: 'M-33 28v10M-21 28v10', stroke: INK, width: 6 },
    { d: 'M-38 4h22l2 26h-26z', fill: '#5b5bd6', stroke: INK, width: 1.4 },
    { d: 'M-8 6v-26l3-5 3 5V6z', fill: WHITE, stroke: INK, width: 1.4 },
    { d: 'M-11 6H1M-5 6v7', stroke: '#a86400', width: 3.4 },
    { d: oval(-27, -8, 13), fill: '#ffd0a6', stroke: INK, width: 1.4 },
    { d: 'M-28-23q2-12 14-10-7 3-8 11z', fill: '#e8517d', stroke: INK, width: 1.4 },
    { d: 'M-41-10a14 14 0 0 1 28 0z', fill: '#dfe7f5', stroke: INK, width: 1.4 },
    { d: 'M-30-6v1.5M-21-6v1.5M-29 0q3.5 2.5 7 0', stroke: INK, width: 1.8 },
    ...coin(-37, 18, 1.2)
  ];
</script>

<svg viewBox="-44 -44 88 88" aria-hidden="true">
  <Art layers={game === 'riskbag' ? RISK_BAG : QUEST} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
