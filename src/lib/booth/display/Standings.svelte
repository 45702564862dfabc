<!-- A podium for the first three, and rows for the rest. The podium takes whatever room is left. -->
<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { MEDALS } from '$lib/thrifty/ui/board/medals';
  import ScoreRow from '$lib/thrifty/ui/board/ScoreRow.svelte';
  import type { Slide } from './boards.svelte';
  import Medal from './Medal.svelte';

  let { slide }: { slide: Slide } = $props();

  const top = $derived(slide.rows.filter(({ place }) => place <= MEDALS.length));
  const rest = $derived(slide.rows.filter(({ place }) => place > MEDALS.length));
  const openPlaces = $derived(slide.isFinal ? [] : [1, 2, 3].slice(top.length));
  const isAlone = $derived(slide.isFinal && slide.rows.length === 1);
</script>

<ol aria-label="Scores" class={{ isAlone, isFull: rest.length > 3 }}>
  {#each top as { place, run } (run.id)}
    {const name = $derived(shownName(run.name))}
    <li class="step place-{place}" style:--medal={MEDALS[place - 1]}>
      <div class="medal"><Medal>{place}</Medal></div>
      <span class="display name" style:--letters={Math.max(6, name.length)}><bdi>{name}</bdi></span>
      <b class="block">{formatNumber(run.score)}</b>
    </li>
  {/each}
  {#each openPlaces as place (place)}
    <li class="step open place-{place}" aria-hidden="true">
      <div class="medal"><Medal>{place}</Medal></div>
      <span class="display name" style:--letters={6}>You?</span>
      <!-- @wc-context: a free place -->
      <b class="block">Open</b>
    </li>
  {/each}
  {#each rest as row (row.run.id)}<ScoreRow {row} />{/each}
</ol>

<style>
  ol {
    display: grid;
    grid-template: minmax(0, 1fr) / repeat(3, minmax(0, 1fr));
    gap: 0.2rem 0.4rem;
    min-height: 0;
    font-size: min(2.1vh, 4.2vw);
  }
  ol > :global(li:not(.step)) {
    grid-column: 1 / -1;
    padding: 0 0.6em;
  }
  .step {
    container-type: size;
    grid-row: 1;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: end;
    margin-bottom: 0.2rem;
    text-align: center;
  }
  .place-1 {
    --height: 52cqh;
    grid-column: 2;
  }
  .place-2 {
    --height: 39cqh;
    grid-column: 1;
  }
  .place-3 {
    --height: 29cqh;
    grid-column: 3;
  }
  .isAlone .step {
    grid-column: 1 / -1;
  }
  .medal {
    flex: none;
    font-size: min(13cqh, 26cqw);
  }
  .name {
    flex: none;
    max-width: 100%;
    overflow: hidden;
    font-size: max(12px, min(17cqh, 155cqw / var(--letters)));
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .block {
    display: grid;
    flex: none;
    align-content: center;
    width: 100%;
    height: var(--height);
    border-top: 0.2rem solid var(--medal);
    border-radius: 0.5rem 0.5rem 0.2rem 0.2rem;
    background: linear-gradient(var(--primary), var(--deep));
    font-size: min(21cqh, 24cqw);
    text-shadow: 0 0.05em 0.15em #0008;
  }
  .place-1 .block {
    box-shadow: 0 -0.3rem 2rem -0.6rem var(--medal);
  }
  .open {
    --medal: var(--soft);
    color: var(--soft);
  }
  .open .block {
    border: 0.12rem dashed var(--soft);
    background: var(--wash);
    box-shadow: none;
  }
  @media (min-aspect-ratio: 6/5) {
    ol {
      font-size: min(4.6vh, 2.9vw);
    }
    .isFull {
      font-size: min(3.9vh, 2.6vw);
    }
  }
</style>
