<script lang="ts">
  import { cubicOut } from 'svelte/easing';
  import { Tween } from 'svelte/motion';
  import { formatNumber } from '$lib/core/format';
  import { look } from '$lib/thrifty/ui/look.svelte';

  interface Props {
    label: string;
    /** The label is good news. */
    isFeat?: boolean;
    /** A number counts up to itself. */
    score: number | string;
    /** One short line below the score. */
    caption?: string;
  }

  let { label, isFeat = false, score, caption }: Props = $props();

  const counted = new Tween(0, {
    duration: look.current.reducedMotion ? 0 : 650,
    easing: cubicOut
  });
  const shown = (number: number): string =>
    typeof score === 'string' ? score : formatNumber(Math.round(number));

  $effect(() => {
    if (typeof score === 'number') counted.target = score;
  });
</script>

<header>
  <h1>
    <span class={['label', { feat: isFeat }]}>{label}</span>
    <span class="score" aria-hidden="true">{shown(counted.current)}</span>
    <span class="unseen">{shown(Number(score))}</span>
  </h1>
  {#if caption}<p class="display">{caption}</p>{/if}
</header>

<style>
  h1 {
    display: grid;
    gap: 0.3rem;
  }
  .label {
    font-size: max(12px, var(--score-size) / 5);
  }
  .feat {
    color: var(--good);
  }
  .score {
    font-size: var(--score-size);
    line-height: 0.9;
    text-shadow:
      0 0.045em var(--primary),
      0 0 0.5em var(--primary);
  }
  p {
    margin-top: 0.3em;
    color: var(--glow);
    font-size: max(12px, var(--score-size) / 4.5);
  }
</style>
