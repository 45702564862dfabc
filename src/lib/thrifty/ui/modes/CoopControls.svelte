<script lang="ts">
  import { lastInput } from '$lib/device/last-input.svelte';
  import { ACTIONS } from '$lib/thrifty/rules/actions';
  import type { Status } from '$lib/thrifty/stage/status';
  import { formatMoney } from '$lib/thrifty/subjects/money';
  import ItemPicture from '$lib/thrifty/ui/ItemPicture.svelte';
  import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import { isFreePress, onPress } from './press';

  let { stage, status, isSteered }: { stage: StageClient; status: Status; isSteered: boolean } =
    $props();

  const KEYS: Record<string, number> = {
    ArrowUp: ACTIONS.approve,
    Enter: ACTIONS.approve,
    ArrowDown: ACTIONS.reject,
    Backspace: ACTIONS.reject
  };
  const SECOND_PAD: Record<string, number> = {
    PadConfirm: ACTIONS.approve,
    PadBack: ACTIONS.reject
  };
  const { held, remaining } = $derived(status);
  // @wc-context: key
  const hints = $derived(
    { keyboard: ['Up', 'Down'], gamepad: ['A', 'B'] }[lastInput.kind as string]
  );

  const say = (kind: number): void => stage.send({ type: 'act', kind });

  /** With two pads, the first only steers and the second only decides. */
  function onKey(event: KeyboardEvent): void {
    if (!isSteered) return;
    const isPad = event.code.startsWith(/* @wc-ignore */ 'Pad');
    const hasTwoPads = isPad && navigator.getGamepads().filter(Boolean).length > 1;
    const isDecider = hasTwoPads && event.location > 0 && event.code !== 'PadStart';
    if (isDecider) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    const kind = isDecider ? SECOND_PAD[event.code] : hasTwoPads ? undefined : KEYS[event.key];
    if (kind && event.type === 'keydown' && isFreePress(event)) say(kind);
  }
</script>

<svelte:window onkeydowncapture={onKey} onkeyupcapture={onKey} />

<div class={['coop-controls', { waiting: held }]} role="group" aria-label="Second player">
  <p>
    {#if held}
      <svg viewBox="-34 -44 68 88" aria-hidden="true">
        <ItemPicture category={held.category} price={held.price} busts={held.price > remaining} />
      </svg>
      <span class="label">
        {held.price > remaining ? 'A bust!' : `Leaves ${formatMoney(remaining - held.price)}`}
      </span>
    {:else}
      <span class="label">Player 2 decides</span>
    {/if}
  </p>
  <button
    class="button no"
    aria-label="Reject"
    aria-disabled={!held}
    {@attach onPress(() => say(ACTIONS.reject))}
  >
    Reject {#if hints}<small>{hints[1]}</small>{/if}
  </button>
  <button
    class="button yes"
    aria-label="Buy"
    aria-disabled={!held}
    {@attach onPress(() => say(ACTIONS.approve))}
  >
    Buy {#if hints}<small>{hints[0]}</small>{/if}
  </button>
</div>

<style>
  .coop-controls {
    position: fixed;
    inset: auto 0 0;
    z-index: 2;
    display: grid;
    grid-template: 'no item yes' minmax(0, 1fr) / 1fr 6.5rem 1fr;
    gap: 0.4rem;
    height: calc(var(--dock) + env(safe-area-inset-bottom));
    padding: 0.2rem 0.4rem calc(0.2rem + env(safe-area-inset-bottom));
    background: var(--panel);
  }
  p {
    grid-area: item;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.3rem;
    min-height: 0;
    text-align: center;
  }
  svg {
    height: 100%;
  }
  button {
    flex-direction: column;
    gap: 0;
    padding: 0;
    border: 2px solid var(--tone);
    font-size: 1.25rem;
    touch-action: none;
  }
  small {
    font-size: max(12px, 0.7rem);
  }
  .no {
    --tone: var(--bad);
    grid-area: no;
  }
  .yes {
    --tone: var(--good);
    grid-area: yes;
  }
  .waiting button {
    background: var(--tone);
    color: var(--ink);
  }
  @media (max-aspect-ratio: 1199/1000) {
    :global(.arena.coop.steered) {
      --dock: max(50px, 3.2rem);
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .coop-controls {
      position: static;
      grid-area: side;
      align-self: end;
      grid-template:
        'item item' min(5.5rem, 14 * var(--vh)) 'no yes' min(6rem, 17 * var(--vh))
        / 1fr 1fr;
      height: auto;
      padding: 0.7rem;
      background: none;
    }
    .label {
      font-size: 1rem;
    }
    :global(.arena.coop.steered > aside) {
      display: none;
    }
  }
</style>
