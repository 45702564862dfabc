<script lang="ts">
  import { formatList, plural } from '$lib/core/format';
  import { MAX_PLAYERS, MIN_PLAYERS } from '$lib/thrifty/boards/bracket';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import { rostersIn, sizeProblem, type Roster } from '$lib/booth/tournament/roster';
  import { problem } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { createRandom, shuffle } from '$lib/core/random';
  import { nameProblem } from '$lib/core/word-filter';
  import { newSeed } from '$lib/device/identity';
  import { venue } from '$lib/event/venue.svelte';
  import type { Period } from '$lib/thrifty/boards/standings';
  import { currentScope } from '$lib/thrifty/runs/live-board.svelte';
  import { readBoard } from '$lib/thrifty/runs/store';
  import { useAdmin } from './state.svelte';
  import Field from './Field.svelte';

  /** More than are needed, because Guests are skipped: nobody knows who they are. */
  const ROWS_READ = 2000;
  const SAMPLE_NAMES = 3;
  const admin = useAdmin();
  let typed = $state('');
  let period = $state<Period>('day');
  let count = $state(8);
  let roster = $state.raw<Roster | null>(null);
  /** The ways to read the pasted list. */
  let readings = $state.raw<Roster[]>([]);

  const blockedNames = $derived(
    roster?.names.filter((name) => nameProblem(name, venue.settings?.blockedWords)) ?? []
  );
  const byes = $derived(
    roster ? 2 ** Math.ceil(Math.log2(roster.names.length)) - roster.names.length : 0
  );

  async function takeFromBoard(): Promise<void> {
    const scope = currentScope(undefined, venue.policy.frontGame);
    const query = { scope, period, everyRun: false, calendar: venue.calendar };
    const { rows } = await readBoard({ ...query, now: Date.now(), limit: ROWS_READ });
    const names = rows.flatMap(({ run }) => run.name || []).slice(0, count);
    const notes =
      names.length < count ? [problem('roster.boardTooShort', { count: names.length })] : [];
    readings = [];
    roster = { names, notes, problem: sizeProblem(names.length) };
  }

  function checkList(): void {
    readings = rostersIn(typed);
    roster = readings[0];
  }

  const sampleOf = ({ names }: Roster): string =>
    [...names.slice(0, SAMPLE_NAMES), ...(names.length > SAMPLE_NAMES ? ['…'] : [])].join(', ');

  function setNames(names: string[]): void {
    if (roster) roster = { ...roster, names, problem: sizeProblem(names.length) };
  }
</script>

{#if roster}
  {const { names, notes, problem: refusal } = $derived(roster)}
  <section class="panel card">
    <h2>Are these your players?</h2>
    {#if readings.length > 1}
      <Field
        label="Which columns hold the name?"
        options={readings.map((reading, at) => [String(at), sampleOf(reading)])}
        value="0"
        onchange={(at) => (roster = readings[Number(at)])}
      />
    {/if}
    {#if refusal}<p class="warning" role="alert">{explain(refusal)}</p>{/if}
    {#if notes.length > 0}
      <ul class="warning" aria-label="What was tidied">
        {#each notes as note (note)}<li>{explain(note)}</li>{/each}
      </ul>
    {/if}
    {#if blockedNames.length > 0}<p class="warning">
        These names have a blocked word, and would show on the big display: {formatList(
          blockedNames
        )}
      </p>{/if}
    <ol aria-label="Players">
      {#each names as name, at (name)}
        <li class="row">
          <b>{at + 1}</b><bdi class="grow">{name}</bdi>
          <button
            class="button"
            aria-label="Remove {name}"
            onclick={() => setNames(names.filter((other) => other !== name))}
          >
            Remove
          </button>
        </li>
      {/each}
    </ol>
    {#if !refusal}
      <p class="soft">
        Put the strongest players first, so that they meet last.
        {#if byes > 0}{plural(byes, [
            'The first player skips the first match.',
            'The first # players skip the first match.'
          ])}{/if}
      </p>
    {/if}
    <div class="row">
      {#if !refusal}
        <button class="button go" onclick={() => admin.attempt(() => tournament.begin(names))}>
          Start the tournament
        </button>
        <button
          class="button"
          onclick={() => setNames(shuffle(createRandom(newSeed()), [...names]))}
        >
          Shuffle
        </button>
      {/if}
      <button class="button" onclick={() => (roster = null)}>Back</button>
    </div>
  </section>
{:else}
  <div class="columns">
    <section class="panel card">
      <h2>New tournament</h2>
      <p class="soft">
        {MIN_PLAYERS} to {MAX_PLAYERS} players take turns on this device. A match is the best of three
        rounds, and the loser is out.
      </p>
      <Field
        label="Players"
        type="textarea"
        help="Put each name on its own line, use commas, or paste a table."
        value={typed}
        live
        onchange={(text) => (typed = text)}
      />
      <button class="button primary" onclick={checkList}> Check the list </button>
    </section>
    <section class="panel card">
      <h2>Or take them from a board</h2>
      <div class="columns fields">
        <Field
          label="Board"
          options={[
            ['day', 'Today'],
            ['week', 'This week'],
            ['all', 'All time']
          ]}
          value={period}
          onchange={(chosen) => (period = chosen as Period)}
        />
        <Field
          label="How many"
          type="number"
          min={MIN_PLAYERS}
          max={MAX_PLAYERS}
          required
          value={count}
          onchange={(number) => (count = Number(number))}
        />
      </div>
      <button class="button" onclick={() => admin.attempt(takeFromBoard)}>
        Take the top players
      </button>
    </section>
  </div>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 0.3rem 1.5rem;
  }
  li bdi.grow {
    flex-basis: 5rem;
  }
  b {
    width: 1.5rem;
    color: var(--soft);
  }
</style>
