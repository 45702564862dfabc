<script lang="ts">
  import { colourOf } from '$lib/riskbag/art/avatars';
  import { lookOf, podiumOf } from '$lib/riskbag/rules/match';
  import type { Tally } from '$lib/riskbag/rules/tally';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { boldnessOf, decidingDraw, luckOf } from '$lib/riskbag/text/review';
  import Avatar from './Avatar.svelte';

  let { view, tallies }: { view: MatchView; tallies: Tally[] } = $props();
</script>

<section class="stack" aria-label="Review">
  <div class="panel decider">
    <h2>The draw that decided it</h2>
    <p>{decidingDraw(view, tallies)}</p>
  </div>
  <ul class="stack" aria-label="How bold and how lucky">
    {#each podiumOf(view).flat() as seat (seat)}
      <li class="panel" style:--seat={colourOf(lookOf(view.seats, seat))}>
        <h2 class="row">
          <Avatar look={lookOf(view.seats, seat)} bot={view.seats[seat].bot} /><bdi>
            {view.seats[seat].name}
          </bdi>
        </h2>
        {#each [boldnessOf(tallies[seat]), luckOf(tallies[seat])] as { title, level, detail }, at (at)}
          <p><b>{title}</b> <span class="gauge" style:--level={level}></span> {detail}</p>
        {/each}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    text-align: left;
    animation: rise-in 0.3s;
  }
  .panel {
    padding: 0.5rem 0.6rem;
  }
  .decider {
    --seat: var(--gold);
    border-color: var(--gold);
  }
  h2 {
    grid-column: 1 / -1;
    color: var(--seat);
    font-size: 1rem;
    overflow-wrap: anywhere;
  }
  p {
    font-size: 0.9rem;
  }
  li {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.2rem 0.8rem;
  }
  li p {
    font-size: 0.8rem;
  }
  .gauge {
    display: block;
    height: 0.4rem;
    margin: 0.15rem 0;
    border-radius: 0.2rem;
    background: linear-gradient(90deg, var(--seat) calc(var(--level) * 100%), var(--line) 0);
  }
</style>
