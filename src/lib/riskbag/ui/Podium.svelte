<script lang="ts">
  import { formatList } from '$lib/core/format';
  import type { Snippet } from 'svelte';
  import { isolated } from '$lib/core/names';
  import { colourOf } from '$lib/riskbag/art/avatars';
  import { lookOf, placeOf, podiumOf } from '$lib/riskbag/rules/match';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { botLine } from '$lib/riskbag/text/bot-lines';
  import { placeName } from '$lib/riskbag/text/names';
  import { endingOf } from '$lib/riskbag/text/review';
  import { takeFocus } from '$lib/ui/attachments';
  import Avatar from './Avatar.svelte';
  import Review from './Review.svelte';

  let { view, children }: { view: MatchView; children: Snippet } = $props();

  const podium = $derived(podiumOf(view));
  const [winners] = $derived(podium);
  const names = $derived(formatList(winners.map((seat) => isolated(view.seats[seat].name))));
  const { bot } = $derived(view.seats[winners[0]]);
</script>

<div class="screen">
  <div class="page stack">
    <div class="winners">
      {#each winners as seat (seat)}<Avatar
          look={lookOf(view.seats, seat)}
          bot={view.seats[seat].bot}
          mood="glad"
        />{/each}
    </div>
    <h1
      class="neon"
      style:--glow={colourOf(lookOf(view.seats, winners[0]))}
      tabindex="-1"
      {@attach takeFocus}
    >
      {winners.length > 1 ? `${names} share the win` : `${names} wins`}
    </h1>
    {#if bot && winners.length === 1}<p><q>{botLine(bot, 'wins', view.round)}</q></p>{/if}
    <p class="soft">{endingOf(view)}</p>
    <ol class="stack" aria-label="Podium">
      {#each podium.flat() as seat, at (seat)}
        {const place = $derived(placeOf(podium, seat))}
        <li
          class="row panel display"
          style:--step={Math.max(0, 4 - place)}
          style:--seat={colourOf(lookOf(view.seats, seat))}
          style:animation-delay="{at * 90}ms"
        >
          <b>{placeName(place)}</b>
          <Avatar look={lookOf(view.seats, seat)} bot={view.seats[seat].bot} />
          <bdi>{view.seats[seat].name}</bdi>
        </li>
      {/each}
    </ol>
    {@render children()}
    {#if view.tallies}<Review {view} tallies={view.tallies} />{/if}
  </div>
</div>

<style>
  .screen {
    display: grid;
  }
  .page {
    width: 100%;
    text-align: center;
  }
  .winners {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    font-size: 3.2rem;
    animation: pop-in 0.5s var(--spring);
  }
  h1 {
    font-size: 2rem;
    overflow-wrap: anywhere;
  }
  ol.stack {
    gap: 0.3rem;
  }
  li {
    width: calc(76% + var(--step) * 8%);
    margin: auto;
    padding: 0.15em 0.6em;
    border-color: var(--seat);
    font-size: calc(0.95rem + var(--step) * 0.12rem);
    animation: rise-in 0.3s backwards;
  }
  b {
    width: 2.2em;
    color: var(--gold);
    text-align: left;
  }
</style>
