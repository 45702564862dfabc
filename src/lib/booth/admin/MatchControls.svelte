<script lang="ts">
  import { nextTurnOf, stageName, type Match } from '$lib/booth/tournament/bracket';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import Scoreline from '$lib/booth/tournament/Scoreline.svelte';
  import { countOf } from '$lib/core/format';
  import { useAdmin } from './state.svelte';
  import Field from './Field.svelte';

  let { match, onplay }: { match: Match; onplay: () => void } = $props();

  const admin = useAdmin();
  const player = $derived(tournament.nameOf(match.sides[nextTurnOf(match).side]));
  function askToForfeit(absent: number): void {
    const entry = { type: 'noShow', match: match.id, player: absent } as const;
    admin.confirmation = {
      title: 'A no-show?',
      text: `${tournament.nameOf(absent)} loses this match.`,
      action: 'Forfeit it',
      proceed: () => tournament.record(entry)
    };
  }

  const titleOf = ({ id, sides }: Match): string =>
    `${stageName(id)}: ${sides.map((one) => tournament.nameOf(one)).join(' v ')}`;
</script>

{#if tournament.ready.length > 1}
  <Field
    label="Match"
    options={tournament.ready.map((one) => [String(one.id), titleOf(one)])}
    value={match.id}
    onchange={(id) => tournament.change({ focus: Number(id) })}
  />
{/if}
<Scoreline {match} />
{#if tournament.current?.starts}
  <p class="warning">
    A turn was begun and not finished ({countOf(tournament.current.starts, 'time')}). Play it again,
    or count it as a no-show.
  </p>
{/if}
<button class="button go" onclick={onplay}><span>Play <bdi>{player}</bdi>’s turn</span></button>
<div class="row">
  {#each match.sides as number[] as absent (absent)}
    <button class="button grow" onclick={() => askToForfeit(absent)}>
      <span>No-show: <bdi>{tournament.nameOf(absent)}</bdi></span>
    </button>
  {/each}
</div>

<style>
  .go {
    min-height: 3.2rem;
    font-size: 1.25rem;
  }
</style>
