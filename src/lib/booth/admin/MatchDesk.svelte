<script lang="ts">
  import { nextTurnOf, stageName, type Match } from '$lib/booth/tournament/bracket';
  import { cup } from '$lib/booth/tournament/cup.svelte';
  import Scoreline from '$lib/booth/tournament/Scoreline.svelte';
  import Field from './Field.svelte';

  let { match, onplay }: { match: Match; onplay: () => void } = $props();

  const player = $derived(cup.nameOf(match.sides[nextTurnOf(match).side]));
  const titleOf = ({ id, sides }: Match): string =>
    `${stageName(id)}: ${sides.map((one) => cup.nameOf(one)).join(' v ')}`;
</script>

{#if cup.ready.length > 1}
  <Field
    label="Match"
    options={cup.ready.map((one) => [String(one.id), titleOf(one)])}
    value={match.id}
    onchange={(id) => cup.change({ focus: Number(id) })}
  />
{/if}
<Scoreline {match} />
<button class="button go" onclick={onplay}><span>Play <bdi>{player}</bdi>’s turn</span></button>
<div class="row">
  {#each match.sides as number[] as absent (absent)}
    <button
      class="button grow"
      onclick={() => cup.note({ type: 'noShow', match: match.id, player: absent })}
    >
      <span>No-show: <bdi>{cup.nameOf(absent)}</bdi></span>
    </button>
  {/each}
</div>

<style>
  .go {
    min-height: 3.2rem;
    font-size: 1.25rem;
  }
</style>
