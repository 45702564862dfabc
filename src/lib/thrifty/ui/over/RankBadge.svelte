<script lang="ts">
  import { star } from '$lib/core/art';
  import { formatNumber } from '$lib/core/format';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { rankOf } from '$lib/thrifty/rules/rank';
  import { rulesetOf } from '$lib/thrifty/rules/ruleset';
  import type { Setup } from '$lib/thrifty/rules/setup';
  import { rankTitle } from '$lib/thrifty/subjects/words';
  import ModePicture from '$lib/thrifty/ui/modes/ModePicture.svelte';

  let { score, setup }: { score: number; setup: Setup } = $props();

  const TONES: Record<string, string> = {
    S: '#ffd23c',
    A: '#62e85a',
    B: '#19d9cb',
    C: '#6db5ff',
    D: '#bd7bff',
    F: '#ff8795'
  };
  const rules = $derived(rulesetOf(setup));
  const { mode, ranks } = $derived(rules);
</script>

{#if ranks}
  {const rank = $derived(rankOf(ranks, score))}
  <div class="rank" style:--tone={TONES[rank.grade]}>
    <svg class="badge" viewBox="-50 -54 100 108" role="img" aria-label="Rank {rank.grade}">
      <path
        d="M0-51 45-25V25L0 51-45 25V-25z"
        fill="var(--panel)"
        stroke="var(--tone)"
        stroke-width="5"
        stroke-linejoin="round"
      />
      <path d="M0-40 35-20V20L0 40-35 20V-20z" fill="var(--tone)" />
      <path d="M0-40 35-20V-6L-35 12V-20z" fill="#fff" opacity=".3" />
      <text class="display" y="20" font-size="58" text-anchor="middle" fill="var(--ink)">
        {rank.grade}
      </text>
    </svg>
    <div>
      <h2>{rankTitle(rank)}</h2>
      <svg
        class="stars"
        viewBox="-12 -12 76 23"
        role="img"
        aria-label="{rank.stars} of {ranks.stars.length} stars"
      >
        {#each ranks.stars as from, at (from)}
          <path
            class={{ won: at < rank.stars }}
            d={star(5, 10.5, 4.8)}
            transform="translate({at * 26})"
          />
        {/each}
      </svg>
      {#if rank.next}
        {const points = $derived(formatNumber(rank.next.points))}
        <p class="soft">
          {rank.next.grade
            ? `${points} more for rank ${rank.next.grade}`
            : `${points} more for a star`}
        </p>
      {/if}
    </div>
  </div>{:else if mode !== 'classic'}
  <div class="rank">
    <span class="badge"><ModePicture {rules} /></span>
    <h2>{MODE_TEXT[mode].name}</h2>
  </div>{/if}

<style>
  .rank {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.8em;
    font-size: var(--rank-size, 1rem);
    text-align: left;
    flex-wrap: wrap;
  }
  .badge {
    width: 4.7em;
    filter: drop-shadow(0 0 0.6em var(--tone));
    animation: pop-in 0.5s 0.5s var(--spring) backwards;
  }
  h2 {
    color: var(--tone);
    font-size: 1.45em;
  }
  .stars {
    display: block;
    width: 5.2em;
    fill: none;
    stroke: #7f93b8;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .won {
    fill: var(--gold);
    stroke: var(--gold);
  }
  p {
    font-size: max(12px, 0.85em);
  }
</style>
