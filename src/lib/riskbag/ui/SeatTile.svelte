<script lang="ts">
  import { colourOf } from '$lib/riskbag/art/avatars';
  import { hasFirewall, isAway } from '$lib/riskbag/rules/match';
  import type { Ruleset } from '$lib/riskbag/rules/ruleset';
  import type { PublicSeat } from '$lib/riskbag/rules/view';
  import type { Moment } from '$lib/riskbag/text/moments';
  import { botStyleName } from '$lib/riskbag/text/names';
  import { seatLabel } from '$lib/riskbag/text/seat';
  import Avatar from './Avatar.svelte';
  import PieceCounts from './PieceCounts.svelte';

  interface Props {
    rules: Ruleset;
    seat: number;
    player: PublicSeat;
    isActing: boolean;
    isYou: boolean;
    isOffline: boolean;
    moment: Moment | undefined;
    onclick: () => void;
  }

  let { rules, seat, player, isActing, isYou, isOffline, moment, onclick }: Props = $props();

  const HEART = 'M0 5C-9-1-4-8 0-3.5 4-8 9-1 0 5z';
  const { name, hp, vault, items, forced } = $derived(player);
  const look = $derived(player.look ?? seat);
  /** A careful bot stands in for a person who is away. */
  const bot = $derived(player.bot ?? (isAway(rules, player) ? 'careful' : null));
  const mood = $derived(hp === 0 ? 'hurt' : !moment ? 'calm' : moment.isGood ? 'glad' : 'hurt');
  const tag = $derived.by(() => {
    if (isOffline && hp > 0) return 'Offline';
    if (player.bot) return botStyleName(player.bot);
    return isYou ? 'You' : '';
  });
</script>

<button
  class={{ acting: isActing, out: hp === 0, shielded: hasFirewall(player) }}
  style:--seat={colourOf(look)}
  data-seat={seat}
  aria-label={seatLabel(player, isYou, isOffline)}
  aria-current={isActing || undefined}
  {onclick}
>
  <span class="face"><Avatar {look} {bot} {mood} /></span>
  <bdi class={['display', { you: isYou }]}>{name}</bdi>
  <span class="hp">
    {#each { length: hp }, at (at)}<svg viewBox="-6 -6 12 12" aria-hidden="true">
        <path d={HEART} />
      </svg>{:else}<b>OUT</b>{/each}
  </span>
  <span class="vault" aria-hidden="true"><PieceCounts of={vault} /></span>
  {#if tag}<small class={['tag', { offline: isOffline }]}>{tag}</small>{/if}
  {#key moment}
    {#if moment}<span class={['moment display', { good: moment.isGood }]}>
        <span class="reaction"><Avatar {look} {bot} {mood} /></span>
        <span><small>{moment.title}</small>{moment.detail}</span>
      </span>{/if}
  {/key}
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
    align-content: start;
    width: 100%;
    height: 100%;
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
  .tag {
    display: var(--extras, none);
    grid-column: 1 / -1;
    color: var(--soft);
    font-size: max(12px, 0.8em);
    line-height: 1.1;
  }
  .offline {
    position: absolute;
    inset: auto 0 0;
    display: block;
    padding: 0.15em;
    border-radius: 0 0 0.5em 0.5em;
    background: #ff9b5e;
    color: var(--ink);
  }
  /* It leaves the name in sight. */
  .moment {
    --tone: #ff8fa3;
    position: absolute;
    inset: 1.55em -2px -2px;
    z-index: 1;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    border: 2px solid var(--tone);
    border-radius: 0.5em;
    background: #6b0a20;
    box-shadow: 0 0 1.2em var(--tone);
    color: #fff;
    animation: pop-in 0.3s var(--spring);
  }
  .moment > span {
    font-size: 1.15em;
    line-height: 1;
  }
  .moment small {
    display: block;
    font-size: max(12px, 0.72em);
  }
  .reaction {
    display: var(--extras, none);
    flex: none;
  }
  .good {
    --tone: var(--neon);
    background: #08482c;
  }
  .face {
    font-size: var(--face, 1em);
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
  @media (min-aspect-ratio: 6/5) {
    .vault :global(.counts) {
      flex-wrap: wrap;
    }
  }
</style>
