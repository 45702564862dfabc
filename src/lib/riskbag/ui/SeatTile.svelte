<script lang="ts">
  import { SEAT_COLOURS } from '$lib/riskbag/art/avatars';
  import { hasFirewall, isAway } from '$lib/riskbag/rules/match';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import type { PublicSeat } from '$lib/riskbag/rules/view';
  import { seatLabel } from '$lib/riskbag/text/seat';
  import Avatar from './Avatar.svelte';
  import PieceCounts from './PieceCounts.svelte';

  interface Props {
    rules: Ruleset;
    seat: number;
    player: PublicSeat;
    isActing: boolean;
    isYou: boolean;
    onclick: () => void;
  }

  let { rules, seat, player, isActing, isYou, onclick }: Props = $props();

  const HEART = 'M0 5C-9-1-4-8 0-3.5 4-8 9-1 0 5z';
  const { name, hp, vault, items, forced } = $derived(player);
</script>

<button
  class={{ acting: isActing, out: hp === 0, shielded: hasFirewall(player) }}
  style:--seat={SEAT_COLOURS[seat]}
  data-seat={seat}
  aria-label={seatLabel(player, isYou)}
  aria-current={isActing || undefined}
  {onclick}
>
  <span class="face"><Avatar {seat} isBot={!!player.bot || isAway(rules, player)} /></span>
  <bdi class={['display', { you: isYou }]}>{name}</bdi>
  <span class="hp">
    {#each { length: hp }, at (at)}<svg viewBox="-6 -6 12 12" aria-hidden="true">
        <path d={HEART} />
      </svg>{:else}<b>OUT</b>{/each}
  </span>
  <span class="vault" aria-hidden="true"><PieceCounts of={vault} /></span>
  {#if forced > 0}<b class="badge forced">+{forced}</b>{/if}
  {#if items.length > 0 && hp > 0}<b class="badge items">{items.length}</b>{/if}
</button>

<style>
  button {
    --gap: 0.2em;
    position: relative;
    display: grid;
    grid-template: 'name name' auto 'face hp' auto 'vault vault' auto / auto minmax(0, 1fr);
    place-items: center;
    gap: 0.05em 0.1em;
    width: 100%;
    padding: 0.25em 0.2em 0.2em;
    border: 1px solid color-mix(in srgb, var(--seat) 50%, #0000);
    border-radius: 0.5em;
    background: var(--panel);
    cursor: pointer;
  }
  @supports not (color: color-mix(in srgb, red, red)) {
    button {
      border: 1px solid var(--seat);
    }
  }
  .acting {
    border-color: var(--seat);
    box-shadow:
      0 0 0 2px var(--seat),
      0 0 1em var(--seat);
  }
  .out {
    --seat: #a0a9b4 !important;
    border-style: dashed;
    background: none;
  }
  .out :is(.face, .vault) {
    opacity: 0.35;
  }
  bdi {
    grid-area: name;
    max-width: 100%;
    overflow: hidden;
    color: var(--seat);
    line-height: 1.25;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .you {
    text-decoration: underline;
  }
  .face,
  .hp,
  .vault {
    display: flex;
  }
  .vault {
    grid-area: vault;
    font-size: 0.92em;
  }
  .hp {
    padding: 0.1em;
    border-radius: 0.5em;
  }
  .shielded .hp {
    box-shadow: 0 0 0 2px #5ad7ff;
  }
  .hp svg {
    width: 0.95em;
    fill: #ff5470;
  }
  .badge {
    position: absolute;
    top: -0.5em;
    min-width: 1.2em;
    padding: 0.15em 0.2em 0;
    color: var(--ink);
    font-size: 0.85em;
  }
  .forced {
    left: -0.15em;
    border-radius: 0.6em;
    background: #ff9b5e;
  }
  /* Shaped like a card. */
  .items {
    right: -0.1em;
    border-radius: 0.15em;
    background: #fff;
    transform: rotate(8deg);
  }
</style>
