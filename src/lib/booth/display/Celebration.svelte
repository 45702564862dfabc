<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import type { Row } from '$lib/thrifty/boards/board';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';

  let { row }: { row: Row } = $props();

  const CONFETTI = 70;
  const colours = $derived(Object.values(look.current.gear));
</script>

<div class="screen" role="status">
  {#each { length: CONFETTI }, at (at)}
    <i
      style:left="{(at * 37) % 100}%"
      style:background={colours[at % colours.length]}
      style:animation-delay="{((at * 53) % 70) * 50}ms"
      style:animation-duration="{2200 + (at % 7) * 260}ms"
    ></i>
  {/each}
  <div class="cat"><Junie mood="thrilled" /></div>
  <p>
    <span class="display news">
      {row.place === 1 ? 'New best of the day!' : `New in the top ten: #${row.place}`}
    </span>
    <b class="name"><bdi>{shownName(row.run.name)}</bdi></b>
    <b class="score">{formatNumber(row.run.score)}</b>
  </p>
</div>

<style>
  .screen {
    z-index: 5;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    place-content: center;
    gap: 3rem;
    overflow: hidden;
  }
  .cat {
    width: 15rem;
    animation: pop-in 0.6s var(--spring);
  }
  p {
    z-index: 1;
    display: grid;
    gap: 0.8rem;
    max-width: 100%;
    overflow-wrap: anywhere;
    animation: rise-in 0.6s;
  }
  .news {
    color: var(--glow);
    font-size: 2.4rem;
  }
  .name {
    font-size: 4rem;
  }
  .score {
    color: var(--gold);
    font-size: 7.5rem;
  }
  i {
    position: absolute;
    top: -2rem;
    width: 0.6rem;
    height: 1rem;
    animation: flutter linear infinite;
  }
  @keyframes flutter {
    to {
      transform: translate(3rem, 115vh) rotate3d(1, 1, 1, 900deg);
    }
  }
</style>
