<script lang="ts">
  import { SEAT_COLOURS } from '$lib/riskbag/art/hackers';
  import { BAG_ART, PIECE_COLOURS } from '$lib/riskbag/art/pieces';
  import type { Move } from '$lib/riskbag/rules/match';
  import { oddsOf, totalOf } from '$lib/riskbag/rules/pieces';
  import { MATERIALS, THREATS } from '$lib/riskbag/rules/tuning';
  import type { View } from '$lib/riskbag/rules/view';
  import { habits } from '$lib/riskbag/table/saved';
  import { PIECE_NAMES } from '$lib/riskbag/text';
  import Art from '$lib/ui/Art.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import Counts from './Counts.svelte';
  import PieceIcon from './PieceIcon.svelte';
  import { promptFor } from './prompt';

  let { view, onmove }: { view: View; onmove: (move: Move) => void } = $props();

  const { hand, bag, seats, you } = $derived(view);
  const [seat] = $derived(view.waiting);
  const { name, forced } = $derived(seats[seat]);
  const odds = $derived(oddsOf(bag, hand));
  const risk = $derived(odds.short + odds.virus);
  const percent = (chance: number): string => `${Math.round(chance * 100)}%`;
  const inHand = $derived(MATERIALS.reduce((sum, material) => sum + hand[material], 0));

  function onKey({ key, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (repeat || ctrlKey || metaKey || altKey || document.querySelector('dialog[open]')) return;
    const type = ({ d: 'draw', p: 'pass' } as const)[key.toLowerCase()];
    if (type) onmove({ type });
  }
</script>

<svelte:window onkeydown={onKey} />

<section aria-label="The turn">
  <h2 class="neon" style:--tube={SEAT_COLOURS[seat]}>
    {#if seat === you && !view.settings.isShared}Your turn{:else}<bdi>{name}</bdi>’s turn{/if}
  </h2>
  <div class="middle">
    <!-- The Draw button does the same, so this is for pointers only. -->
    <button
      class={['bag', { tense: risk > 0 }]}
      tabindex="-1"
      aria-hidden="true"
      onclick={() => onmove({ type: 'draw' })}
    >
      <svg viewBox="0 0 120 116"><Art layers={BAG_ART} /></svg>
    </button>
    {#if habits.current.showsOdds}
      <p class={['odds', { safe: risk === 0 }]}>
        <span class="label">Bust odds</span>
        <b>{percent(risk)}</b>
        {#if risk > 0}<small>
            {odds.virus === 0
              ? 'costs HP'
              : odds.short === 0
                ? 'no HP lost'
                : `${percent(odds.short)} costs HP`}
          </small>{/if}
      </p>
    {/if}
  </div>
  <p class="left"><span class="label">Bag {totalOf(bag)}</span> <Counts of={bag} /></p>
  <ul aria-label="In hand">
    {#each [...MATERIALS, ...THREATS] as piece (piece)}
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
  <p class="prompt">
    {seat === you ? promptFor(view) : forced > 0 ? `${forced} forced to go` : ''}
  </p>
  <div class="row">
    <button
      class="button go grow"
      aria-label="Draw"
      aria-disabled={seat !== you}
      onclick={() => onmove({ type: 'draw' })}
      {@attach takeFocus}
    >
      Draw{seat === you && forced > 0 ? ` (${forced} owed)` : ''}
    </button>
    <button
      class="button primary grow"
      aria-label="Pass"
      aria-disabled={seat !== you || forced > 0}
      onclick={() => onmove({ type: 'pass' })}
    >
      Pass{seat === you && forced === 0 && inHand > 0 ? `, bank ${inHand}` : ''}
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
  .tense svg {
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
  .left,
  ul {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.12em;
    width: 3.7rem;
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
    background: var(--felt);
    color: var(--text);
    animation: pop-in 0.3s var(--spring);
  }
  li small {
    font-size: 0.6em;
  }
  .prompt {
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
