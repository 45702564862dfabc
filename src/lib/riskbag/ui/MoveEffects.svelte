<script lang="ts">
  import { untrack } from 'svelte';
  import { motion } from '$lib/device/motion.svelte';
  import { playNotes } from '$lib/device/sound';
  import { PIECE_COLOURS } from '$lib/riskbag/art/pieces';
  import { BUST_BANNER_MS } from '$lib/riskbag/players/pace';
  import type { LogEntry } from '$lib/riskbag/rules/match';
  import { rulesOf } from '$lib/riskbag/rules/rules-of';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { logLine, lossLine } from '$lib/riskbag/text/log';
  import { pieceName } from '$lib/riskbag/text/names';
  import Extra from './Extra.svelte';
  import PieceIcon from './PieceIcon.svelte';
  import { soundOf } from './sounds';

  interface Props {
    view: MatchView;
    /** The log entries of the latest move. */
    news: LogEntry[];
    /** A draw is being held back, so the last piece must not pass for the next one. */
    isHeldBack: boolean;
    /** The element that shakes and glitches. */
    screen: HTMLElement | undefined;
  }

  let { view, news, isHeldBack, screen }: Props = $props();

  const SHOWN_MS: Partial<Record<LogEntry['type'], number>> = {
    drew: 520,
    used: 1050,
    bust: BUST_BANNER_MS
  };
  const MOST_PLAYED = 12;
  const SHAKE = {
    translate: [0, -9, 8, -6, 4, -2, 0].map((pixels) => `${pixels}px ${pixels / -3}px`)
  };
  // Shapes move but the brightness stays the same, so this does not count as a flash.
  const GLITCH = {
    transform: [
      'skewX(9deg) translateX(-8px)',
      'skewX(-12deg) scaleY(1.03)',
      'translateX(12px)',
      'skewX(4deg)',
      'none'
    ],
    filter: ['drop-shadow(5px 0 #f0f) drop-shadow(-5px 0 #0ff)', 'none']
  };

  let shown = $state.raw<LogEntry | null>(null);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function animate(entry: LogEntry): void {
    if (motion.isReduced) return;
    if (entry.type === 'damaged') {
      screen?.querySelector(`[data-seat="${entry.seat}"]`)?.animate(SHAKE, 500);
      if (entry.seat === view.you) screen?.animate(SHAKE, 400);
    } else if (entry.type === 'used' && (entry.item === 'ddos' || entry.item === 'logicBomb')) {
      screen?.animate(GLITCH, { duration: 650, easing: 'steps(7)' });
    }
  }

  $effect(() => void (isHeldBack && (shown = null)));

  $effect(() => {
    // A skip brings many moves at once, and only its last few are played.
    const fresh = news.slice(-MOST_PLAYED);
    untrack(() => {
      playNotes(fresh.flatMap(soundOf));
      fresh.forEach(animate);
      const latest = fresh.filter(({ type }) => type in SHOWN_MS).at(-1);
      if (!latest) return;
      shown = latest;
      clearTimeout(timer);
      timer = setTimeout(() => (shown = null), SHOWN_MS[latest.type]);
    });
  });
</script>

<!-- The log says the same to a screen reader. -->
<div class="effects" aria-hidden="true">
  {#key shown}
    {#if shown?.type === 'drew'}
      <div class="piece display" style:--piece={PIECE_COLOURS[shown.piece]}>
        <span><PieceIcon piece={shown.piece} /></span>{pieceName(shown.piece)}
      </div>
    {:else if shown?.type === 'bust'}
      <div class="piece bust display" style:--piece={PIECE_COLOURS[shown.threat]}>
        <span><PieceIcon piece={shown.threat} /><PieceIcon piece={shown.threat} /></span>
        {shown.threat === 'short' ? 'SHORT-CIRCUIT!' : 'INFECTED!'}
        <small>
          {lossLine(shown, view.seats)}
        </small>
      </div>
    {:else if shown?.type === 'used'}
      {const item = $derived(shown.item)}
      <div class="played">
        <div>
          <Extra>
            {#snippet children({ ItemCard })}<ItemCard rules={rulesOf(view)} {item} />{/snippet}
          </Extra>
        </div>
        <small class="display">
          {logLine(shown, view.seats)}
        </small>
      </div>
    {/if}
  {/key}
</div>

<style>
  .effects {
    position: absolute;
    inset: 0 0 50%;
    z-index: 2;
    display: grid;
    place-content: center;
    perspective: 40rem;
    pointer-events: none;
    text-align: center;
  }
  .piece,
  .played {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.2rem;
    animation: flip-up 0.26s var(--spring);
  }
  .piece {
    min-width: 5.4rem;
    min-height: 5.8rem;
    padding: 0.4rem;
    border: 3px solid var(--piece);
    border-radius: 0.7rem;
    background: var(--dark);
    box-shadow: 0 0 1.8rem var(--piece);
    font-size: 0.85rem;
  }
  .piece span {
    display: flex;
    font-size: 2.8rem;
  }
  .bust {
    padding: 0.6rem 1.2rem;
    font-size: 1.6rem;
  }
  small {
    padding: 0.2rem 0.4rem;
    border-radius: 0.3rem;
    background: var(--dark);
    font-size: 0.85rem;
  }
  .played div {
    width: 8.5rem;
  }
  @keyframes flip-up {
    from {
      transform: translateY(2rem) rotateY(90deg) scale(0.5);
    }
  }
</style>
