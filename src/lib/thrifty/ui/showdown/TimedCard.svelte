<!-- A panel over the field, with a line that runs out as its time does. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TICKS_PER_SECOND } from '$lib/thrifty/rules/constants';

  interface Props {
    label: string;
    /** A CSS colour. */
    tone: string;
    ticks: number;
    children: Snippet;
  }

  let { label, tone, ticks, children }: Props = $props();
</script>

<section class="panel" aria-label={label} style:--tone={tone}>
  {@render children()}
  <i style:animation-duration="{ticks / TICKS_PER_SECOND}s"></i>
</section>

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: min(0.7rem, 1.6 * var(--vh));
    width: min(21rem, 100vw - 1.5rem);
    padding: min(1rem, 2.4 * var(--vh)) 0.9rem;
    overflow: hidden;
    border: 2px solid var(--tone);
    background: radial-gradient(100% 40% at 50% 0, var(--deep), #0000) var(--panel);
    box-shadow: 0 0.5rem 3rem #000;
    text-align: center;
    animation: pop-in 0.25s var(--spring);
  }
  i {
    position: absolute;
    inset: auto 0 0;
    height: 0.25rem;
    background: var(--tone);
    animation: run-out linear;
  }
  @keyframes run-out {
    from {
      transform: translateX(-100%);
    }
  }
</style>
