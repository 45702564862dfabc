<script lang="ts">
  import { SEAT_COLOURS } from '$lib/riskbag/art/avatars';
  import { BAG_ART, PIECE_COLOURS } from '$lib/riskbag/art/pieces';
  import { store } from '$lib/riskbag/client/store.svelte';
  import { hasFirewall, type Move } from '$lib/riskbag/rules/match';
  import { bustOdds, materialsIn, PIECES, totalOf } from '$lib/riskbag/rules/pieces';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { hintFor } from '$lib/riskbag/text/hint';
  import { PIECE_NAMES } from '$lib/riskbag/text/names';
  import { forcedDrawsText } from '$lib/riskbag/text/seat';
  import Art from '$lib/ui/Art.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import PieceCounts from './PieceCounts.svelte';
  import PieceIcon from './PieceIcon.svelte';

  let { view, onmove }: { view: MatchView; onmove: (move: Move) => void } = $props();

  const { hand, bag, seats, you } = $derived(view);
  const [seat] = $derived(view.waiting);
  const { name, forced } = $derived(seats[seat]);
  const odds = $derived(bustOdds(bag, hand));
  const risk = $derived(odds.short + odds.virus);
  const percent = (chance: number): string => `${Math.round(chance * 100)}%`;
  const inHand = $derived(materialsIn(hand));
  const hpRisk = $derived(hasFirewall(seats[seat]) ? 0 : odds.short);

  function onKey({ key, code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    // A keyboard for another script has its Latin letters where a US one does.
    const letter =
      /^\P{Script=Latin}$/u.test(key) && /\p{L}/u.test(key) ? code.replace('Key', '') : key;
    const type = ({ d: 'draw', p: 'pass' } as const)[letter.toLowerCase()];
    if (type) onmove({ type });
  }
</script>

<svelte:window onkeydown={onKey} />

<section aria-label="The turn">
  <h2 class="neon" style:--glow={SEAT_COLOURS[seat]}>
    {#if seat === you && !view.settings.isShared}Your turn{:else}<bdi>{name}</bdi>’s turn{/if}
  </h2>
  <div class="middle">
    <!-- The Draw button does the same, so this is for pointers only. -->
    <button
      class={['bag', { risky: risk > 0 }]}
      tabindex="-1"
      aria-hidden="true"
      onclick={() => onmove({ type: 'draw' })}
    >
      <svg viewBox="0 0 120 116"><Art layers={BAG_ART} /></svg>
    </button>
    {#if store.player.showsOdds}
      <p class={['odds', { safe: risk === 0 }]}>
        <span class="label">Bust odds</span>
        <b>{percent(risk)}</b>
        {#if risk > 0}<small>
            {hpRisk === 0 ? 'No HP at risk' : `${percent(hpRisk)} to lose HP`}
          </small>{/if}
      </p>
    {/if}
  </div>
  <p class="in-bag"><span class="label">Bag {totalOf(bag)}</span> <PieceCounts of={bag} /></p>
  <ul aria-label="In hand">
    {#each PIECES as piece (piece)}
      {#key hand[piece]}
        <li
          class={['display', { held: hand[piece] > 0 }]}
          style:--piece={PIECE_COLOURS[piece]}
          title={PIECE_NAMES[piece]}
        >
          <PieceIcon {piece} />
          <span>
            {hand[piece]}{#if piece === 'short' || piece === 'virus'}<small>/2</small>{/if}
          </span>
        </li>
      {/key}
    {/each}
  </ul>
  <p class="hint">
    {seat === you ? hintFor(view) : forcedDrawsText(forced)}
  </p>
  <div class="row">
    <button
      class="button go grow"
      aria-label="Draw"
      aria-disabled={seat !== you}
      onclick={() => onmove({ type: 'draw' })}
      {@attach takeFocus}
    >
      {seat === you && forced > 0 ? `Draw (${forced} forced)` : 'Draw'}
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
  .odds {
    position: absolute;
    inset: 0 0 0 auto;
    display: grid;
    align-content: center;
    width: 28%;
    color: #ff8fa3;
  }
  .odds b {
    font-size: 1.9rem;
  }
  .odds small {
    font-size: 0.7rem;
  }
  .safe {
    color: var(--neon);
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
    min-height: 2.3em;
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
