<script lang="ts">
  import { resolve } from '$app/paths';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import NewTournament from '$lib/booth/admin/NewTournament.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import MatchControls from '$lib/booth/admin/MatchControls.svelte';
  import { storageName } from '$lib/device/storage-name';
  import { stillIn, type Step } from '$lib/thrifty/boards/bracket';
  import Bracket from '$lib/booth/tournament/Bracket.svelte';
  import { tournament } from '$lib/booth/tournament/tournament.svelte';
  import { fail } from '$lib/core/errors/error';
  import { formatNumber } from '$lib/core/format';
  import Toggle from '$lib/ui/Toggle.svelte';

  const admin = useAdmin();
  let leaver = $state('');
  const remaining = $derived(
    tournament.current && tournament.champion === undefined
      ? stillIn(tournament.current, tournament.matches)
      : []
  );
  const last = $derived(tournament.current?.log.at(-1));
  const decided = $derived(
    tournament.inView !== tournament.upNext && tournament.inView?.winner !== undefined
      ? tournament.inView
      : null
  );

  function undoLabel(entry: Step): string {
    if (entry.type === 'turn') return `Undo the turn that scored ${formatNumber(entry.score)}`;
    const name = tournament.nameOf(entry.player);
    return entry.type === 'noShow' ? `Undo ${name}’s no-show` : `Undo ${name}’s withdrawal`;
  }

  function withdraw(): void {
    if (!leaver || !remaining.includes(Number(leaver))) fail('tournament.nobodyChosen');
    tournament.record({ type: 'withdrawal', player: Number(leaver) });
    leaver = '';
  }

  function askToUndo(entry: Step): void {
    if (entry.type !== 'turn') return tournament.undo();
    admin.confirmation = {
      title: 'Undo the last turn?',
      text: `The turn that scored ${formatNumber(entry.score)} is removed, and must be played again.`,
      action: 'Undo the turn',
      proceed: () => tournament.undo()
    };
  }

  function askToEnd(): void {
    admin.confirmation = {
      title: 'End this tournament?',
      text: 'Its bracket and results are erased, here and on the other devices. The leaderboards stay as they are.',
      warnings: tournament.decidesOpenPrize
        ? [
            'This is a prize’s final, and the prize is still open. Close the prize first, or the final must be played again.'
          ]
        : [],
      action: 'End and erase it',
      proceed: () => tournament.end()
    };
  }
</script>

{#if !tournament.current}
  <NewTournament />
{:else}
  <div class="columns">
    <section class="panel card">
      {#if tournament.upNext}
        {const match = $derived(tournament.upNext)}
        <h2>Now playing</h2>
        {#if decided}<p class="success" role="status">
            <bdi>{tournament.nameOf(decided.winner)}</bdi> goes through.
          </p>{/if}
        <MatchControls {match} />
      {:else}
        <h2>Champion: <bdi>{tournament.nameOf(tournament.champion)}</bdi></h2>
        {#if tournament.decidesOpenPrize}<button
            class="button primary"
            onclick={() => admin.go('after')}
          >
            Go to the prize
          </button>{/if}
      {/if}
      {#if last}<button class="button" onclick={() => askToUndo(last)}>
          {undoLabel(last)}
        </button>{/if}
    </section>
    <section class="panel card">
      <h2>Display and players</h2>
      <Toggle
        label="Show it on the big display"
        help="Open the display in another window of this browser, and it keeps up by itself."
        checked={tournament.current.isOnDisplay}
        onchange={(isOnDisplay) => tournament.change({ isOnDisplay })}
      />
      <div class="row">
        <a class="button" href={resolve('/display/')} target={storageName('thrifty-display')}>
          Open the display
        </a>
        <a class="button" href={resolve('/display/?stream')} target={storageName('thrifty-stream')}>
          Open for streaming
        </a>
      </div>
      {#if remaining.length > 0}
        <Field
          label="Someone has to leave"
          options={[
            ['', 'Choose a player'],
            ...remaining.map((one): [string, string] => [String(one), tournament.nameOf(one)])
          ]}
          value={leaver}
          onchange={(player) => (leaver = player)}
        />
      {/if}
      <div class="row">
        {#if remaining.length > 0}<!-- @wc-context: from a tournament --><button
            class="button"
            onclick={() => admin.attempt(withdraw)}
          >
            Withdraw
          </button>{/if}
        <button class="button danger" onclick={askToEnd}>End the tournament</button>
      </div>
    </section>
  </div>
  <div class="panel card"><Bracket /></div>
{/if}
