<script lang="ts">
  import { stageName, type Match } from '$lib/thrifty/boards/bracket';
  import PlayTurnButton from '$lib/booth/tournament/PlayTurnButton.svelte';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import Scoreline from '$lib/booth/tournament/Scoreline.svelte';
  import { plural } from '$lib/core/format';
  import { useAdmin } from './state.svelte';
  import Field from './Field.svelte';

  let { match }: { match: Match } = $props();

  const admin = useAdmin();

  function askToForfeit(absent: number): void {
    const entry = { type: 'noShow', match: match.id, player: absent } as const;
    admin.confirmation = {
      title: 'Count this as a no-show?',
      text: `${tournament.nameOf(absent)} loses this match.`,
      action: 'Forfeit it',
      proceed: () => tournament.record(entry)
    };
  }

  const titleOf = ({ id, sides: [one, other] }: Match): string =>
    /* @wc-include */ `${stageName(id)}: ${tournament.nameOf(one)} v ${tournament.nameOf(other)}`;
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
    {plural(tournament.current.starts, [
      'This turn was started # time and not finished. Play it again, or count it as a no-show.',
      'This turn was started # times and not finished. Play it again, or count it as a no-show.'
    ])}
  </p>
{/if}
<PlayTurnButton {match} />
<div class="row">
  {#each match.sides as number[] as absent (absent)}
    <button class="button grow" onclick={() => askToForfeit(absent)}>
      <span>No-show: <bdi>{tournament.nameOf(absent)}</bdi></span>
    </button>
  {/each}
</div>
