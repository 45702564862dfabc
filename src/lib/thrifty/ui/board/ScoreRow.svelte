<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import type { Row } from '$lib/thrifty/boards/board';
  import { MEDALS } from './medals';

  let {
    row,
    isOwn = false,
    children
  }: { row: Row; isOwn?: boolean; children?: Snippet } = $props();

  const medal = $derived(MEDALS[row.place - 1]);
</script>

<li class={{ own: isOwn, medal }} style:--medal={medal} aria-current={isOwn || undefined}>
  <b class="place">{formatNumber(row.place)}</b>
  <span class="name display"><bdi>{shownName(row.run.name)}</bdi></span>
  <b class="score">{formatNumber(row.run.score)}</b>
  {@render children?.()}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.55em;
    padding: 0.2em 0.4em;
    border-radius: 0.55em;
    background: var(--wash);
  }
  .own {
    background: var(--deep);
    box-shadow: inset 0 0 0 2px var(--glow);
  }
  .place {
    flex: none;
    min-width: 1.7em;
    padding-top: 0.1em;
    color: var(--soft);
    line-height: 1.6;
    text-align: center;
  }
  .medal .place {
    background: var(--medal);
    color: var(--ink);
    clip-path: polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%);
  }
  .name {
    flex: 1 3em;
    overflow: hidden;
    line-height: 1.5;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .score {
    color: var(--medal, var(--text));
    font-size: 1.1em;
  }
</style>
