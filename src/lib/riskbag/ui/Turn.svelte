<script lang="ts">
  import { colourOf } from '$lib/riskbag/art/avatars';
  import { BAG_ART, PIECE_COLOURS } from '$lib/riskbag/art/pieces';
  import { tensionOf } from '$lib/riskbag/players/pace';
  import { lookOf, type Move } from '$lib/riskbag/rules/match';
  import { bustChance, materialsIn, PIECES, totalOf } from '$lib/riskbag/rules/pieces';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import type { Remark } from '$lib/riskbag/text/bot-lines';
  import { hintFor } from '$lib/riskbag/text/hint';
  import { pieceName } from '$lib/riskbag/text/names';
  import { forcedDrawsText } from '$lib/riskbag/text/seat';
  import Art from '$lib/ui/Art.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import Avatar from './Avatar.svelte';
  import Lesson from './Lesson.svelte';
  import PieceCounts from './PieceCounts.svelte';
  import PieceIcon from './PieceIcon.svelte';
  import { beatMs } from './sounds';
  import Stakes from './Stakes.svelte';

  interface Props {
    view: MatchView;
    /** The chance of a bust on the draw that is being revealed, or 0. */
    suspense: number;
    lesson: string;
    remark: Remark | null;
    onmove: (move: Move) => void;
    /** Missing when there is nothing that may be skipped. */
    onskip?: () => void;
  }

  let { view, suspense, lesson, remark, onmove, onskip }: Props = $props();

  const { hand, bag, seats, you } = $derived(view);
  const [seat] = $derived(view.waiting);
  const { name, forced } = $derived(seats[seat]);
  const isRisky = $derived(bustChance(bag, hand).busts > 0);
  const draw = $derived(/* @wc-context: from the bag */ 'Draw');
  const inHand = $derived(materialsIn(hand));

  function onKey({ key, code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    // A keyboard for another script has its Latin letters where a US one does.
    const letter =
      /^\P{Script=Latin}$/u.test(key) && /\p{L}/u.test(key) ? code.replace(/^Key/, '') : key;
    const type = ({ d: 'draw', p: 'pass' } as const)[letter.toLowerCase()];
    if (type) onmove({ type });
    else if (letter.toLowerCase() === 's') onskip?.();
  }
</script>

<svelte:window onkeydown={onKey} />

<section aria-label="The turn">
  <h2 class="neon" style:--glow={colourOf(lookOf(seats, seat))}>
    {#if seat === you && !view.settings.isShared}Your turn{:else}<bdi>{name}</bdi>’s turn{/if}
  </h2>
  <div class="middle">
    <!-- The Draw button does the same, so this is for pointers only. -->
    <button
      class={['bag', { risky: isRisky, pulsing: suspense > 0 }]}
      style:--beat="{beatMs(suspense)}ms"
      style:--tension={tensionOf(suspense)}
      tabindex="-1"
      aria-hidden="true"
      onclick={() => onmove({ type: 'draw' })}
    >
      <svg viewBox="0 0 120 116"><Art layers={BAG_ART} /></svg>
    </button>
    {#if remark}
      {#key remark}
        <p class="remark" style:--seat={colourOf(lookOf(seats, remark.seat))}>
          <q>{remark.line}</q>
          <span><Avatar look={lookOf(seats, remark.seat)} bot={seats[remark.seat].bot} /></span>
        </p>
      {/key}
    {/if}
    {#if onskip}<button class="button skip" onclick={onskip}>Skip</button>{/if}
  </div>
  <p class="in-bag"><span class="label">Bag {totalOf(bag)}</span> <PieceCounts of={bag} /></p>
  <ul aria-label="In hand">
    {#each PIECES as piece (piece)}
      {#key hand[piece]}
        <li
          class={['display', { held: hand[piece] > 0 }]}
          style:--piece={PIECE_COLOURS[piece]}
          title={pieceName(piece)}
        >
          <PieceIcon {piece} />
          <span>
            {hand[piece]}{#if piece === 'short' || piece === 'virus'}<small>/2</small>{/if}
          </span>
        </li>
      {/key}
    {/each}
  </ul>
  {#if lesson}<Lesson text={lesson} />
  {:else}<p class="hint">{seat === you ? hintFor(view) : forcedDrawsText(forced)}</p>{/if}
  <Stakes {view} />
  <div class="row">
    <button
      class="button go grow"
      aria-label={draw}
      aria-disabled={seat !== you}
      onclick={() => onmove({ type: 'draw' })}
      {@attach takeFocus}
    >
      {seat === you && forced > 0 ? `Draw (${forced} forced)` : draw}
    </button>
    <button
      class="button primary grow"
      aria-label="Pass"
      aria-disabled={seat !== you || forced > 0}
      onclick={() => onmove({ type: 'pass' })}
    >
      {seat === you && forced === 0 && inHand > 0 ? `Pass, bank ${inHand}` : 'Pass'}
    </button>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(3.2rem, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
    height: 100%;
    text-align: center;
  }
  h2 {
    font-size: 1.35rem;
  }
  .middle {
    position: relative;
    min-height: 0;
  }
  .bag {
    position: absolute;
    inset: 0 25%;
    width: 50%;
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    cursor: pointer;
    touch-action: manipulation;
  }
  .bag svg {
    /* In the flow of a button, WebKit makes a percentage height zero. */
    position: absolute;
    inset: 0;
    margin: auto;
    width: 100%;
    height: 100%;
    max-height: 16rem;
    transform-origin: 50% 90%;
  }
  .risky svg {
    animation: tremble 0.24s 5 alternate;
  }
  .bag:active svg {
    transform: scale(0.94);
  }
  @keyframes tremble {
    from {
      transform: rotate(-2.5deg);
    }
    to {
      transform: rotate(2.5deg);
    }
  }
  .pulsing svg {
    animation: pulse var(--beat) ease-out infinite;
    filter: drop-shadow(0 0 calc(0.5rem + var(--tension) * 1.2rem) #ff5470);
  }
  @keyframes pulse {
    15% {
      transform: scale(calc(1.08 + var(--tension) * 0.17));
    }
    35% {
      transform: scale(1.02);
    }
    50% {
      transform: scale(calc(1.05 + var(--tension) * 0.08));
    }
  }
  .remark {
    position: absolute;
    inset: 0 auto 0 0;
    display: grid;
    align-content: center;
    gap: 0.2rem;
    width: 30%;
    animation: pop-in 0.25s var(--spring);
    pointer-events: none;
  }
  q {
    padding: 0.25rem;
    border-radius: 0.6rem 0.6rem 0.6rem 0;
    background: var(--seat);
    color: var(--ink);
    font-size: max(12px, 0.78rem);
    font-weight: 600;
    line-height: 1.15;
    quotes: none;
  }
  .remark span {
    display: flex;
    font-size: 1.3rem;
  }
  .skip {
    position: absolute;
    inset: 50% 0 auto auto;
    width: 22%;
    translate: 0 -50%;
  }
  .in-bag,
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.12em;
    flex: 1 2.8rem;
    max-width: 3.7rem;
    height: 2.3rem;
    border: 2px dashed var(--line);
    border-radius: 0.45rem;
    color: var(--soft);
    font-size: 1.15rem;
  }
  li:not(.held) :global(svg) {
    opacity: 0.35;
  }
  .held {
    border: 2px solid var(--piece);
    background: var(--dark);
    color: var(--text);
    animation: pop-in 0.3s var(--spring);
  }
  li small {
    font-size: 0.6em;
  }
  .hint {
    display: grid;
    align-items: center;
    min-height: 2.3rem;
    font-size: 0.85rem;
    line-height: 1.15;
  }
  .button {
    min-height: max(44px, 2.9rem);
    padding: 0 0.3rem;
    font-size: 1.15rem;
    white-space: nowrap;
  }
</style>
