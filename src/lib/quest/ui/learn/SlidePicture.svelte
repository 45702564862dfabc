<script lang="ts">
  import { wholeMoney } from '$lib/core/money';
  import { QUEST_ICONS } from '$lib/quest/art/icons';
  import type { Slide } from '$lib/quest/lessons';
  import Art from '$lib/ui/Art.svelte';

  let { slide }: { slide: Slide } = $props();

  const [FLOOR, TALLEST, LINE_STEP] = [86, 70, 5.6];
  const { icons = [], bars = [], line } = $derived(slide);
  const highest = $derived(Math.max(...bars.map(([, value]) => value)));
  const slot = $derived(100 / bars.length);
</script>

<!-- The caption says all that this shows. -->
<svg viewBox="0 0 100 100" aria-hidden="true">
  {#each icons as [icon, x, y, size, label], index (`${index} ${icon}`)}
    <g class="glide" style:transform="translate({x}px, {y}px)">
      <g class="glide" style:transform="scale({size / 46})">
        <g class="arrive" style:animation-delay="{index * 0.25}s, {0.6 + index * 0.4}s">
          <Art layers={QUEST_ICONS[icon]} />
        </g>
      </g>
      {#if label}{#key label}<text y={size / 2 + 6}>{label}</text>{/key}{/if}
    </g>
  {/each}
  {#each bars as [label, value, extra = 0], index (label)}
    {const height = $derived((TALLEST * value) / highest)}
    <g class="glide" style:transform="translate({slot * (index + 0.5)}px, {FLOOR}px)">
      <g class="rise" style:animation-delay="{index * 0.3}s">
        <rect x="-9" y={-height} width="18" {height} fill="var(--interest)" />
        <rect
          x="-9"
          y={(-height * (value - extra)) / value}
          width="18"
          height={(height * (value - extra)) / value}
          fill="var(--primary)"
        />
        <text y={-height - 2.5}>{wholeMoney(value)}</text>
      </g>
      <text y="7">{label}</text>
    </g>
  {/each}
  {#if line}
    <path d="M5 10V{FLOOR}H96" stroke-width="0.6" />
    {#key line}
      <path
        class="trace"
        pathLength="1"
        d="M{line.map((value, at) => `${5 + at * LINE_STEP} ${100 - value}`).join(' ')}"
      />
    {/key}
    <text x="50" y="94">A sketch, not real prices</text>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  text {
    fill: currentColor;
    font: 800 5px var(--display);
    text-anchor: middle;
    animation: appear 0.8s;
  }
  rect,
  path {
    stroke: #2b2140;
    stroke-linejoin: round;
  }
  path {
    fill: none;
  }
  .glide {
    transition: transform 1.1s var(--spring);
  }
  .arrive {
    animation:
      pop-in 0.6s var(--spring) backwards,
      sway 1.4s 4 alternate ease-in-out;
  }
  .rise {
    animation: rise 0.9s ease-out backwards;
  }
  .trace {
    stroke: var(--primary);
    stroke-width: 2.2;
    stroke-dasharray: 1;
    animation: trace 3s linear;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes sway {
    to {
      transform: translateY(-2px) rotate(4deg);
    }
  }
  @keyframes rise {
    from {
      transform: scaleY(0);
    }
  }
  @keyframes trace {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
