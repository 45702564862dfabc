<script lang="ts">
  import { resolve } from '$app/paths';
  import { useDesk } from '$lib/booth/admin/desk.svelte';
  import Entrants from '$lib/booth/admin/Entrants.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import MatchDesk from '$lib/booth/admin/MatchDesk.svelte';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { stillIn, type Entry, type Match } from '$lib/booth/tournament/bracket';
  import Bracket from '$lib/booth/tournament/Bracket.svelte';
  import { cup } from '$lib/booth/tournament/cup.svelte';
  import { formatNumber } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';

  const desk = useDesk();
  let leaver = $state('');
  const remaining = $derived(
    cup.current && cup.champion === undefined ? stillIn(cup.current, cup.matches) : []
  );
  const last = $derived(cup.current?.log.at(-1));
  const decided = $derived(
    cup.inView !== cup.upNext && cup.inView?.winner !== undefined ? cup.inView : null
  );

  function describe(entry: Entry): string {
    if (entry.type === 'turn') return `the turn that scored ${formatNumber(entry.score)}`;
    return `${cup.nameOf(entry.player)}’s ${entry.type === 'noShow' ? 'no-show' : 'withdrawal'}`;
  }

  function play(match: Match): void {
    cup.change({ focus: match.id });
    // The device is about to be in a player's hands.
    lock.isOpen = false;
    cup.playing = match;
  }

  function withdraw(): void {
    if (!leaver || !remaining.includes(Number(leaver)))
      throw new Error('Choose who is leaving first.');
    cup.note({ type: 'withdrawal', player: Number(leaver) });
    leaver = '';
  }

  function askToUndo(entry: Entry): void {
    if (entry.type !== 'turn') return cup.undo();
    const text = `This takes back ${describe(entry)}, and it must be played again.`;
    desk.question = {
      title: 'Undo the last turn?',
      text,
      action: 'Undo the turn',
      proceed: () => cup.undo()
    };
  }

  function askToEnd(): void {
    desk.question = {
      title: 'End this tournament?',
      text: 'Its bracket and results are erased from this device. The boards are not touched.',
      action: 'End and erase it',
      proceed: () => cup.erase(venue.eventId)
    };
  }
</script>

{#if cup.isUnsaved}
  <p class="warning" role="alert">
    Storage is full or refused. The tournament will be lost if this window closes.
  </p>
{/if}
{#if !cup.current}
  <Entrants />
{:else}
  <div class="columns">
    <section class="panel card">
      {#if cup.upNext}
        {const match = $derived(cup.upNext)}
        <h2>Now playing</h2>
        {#if decided}<p class="success" role="status">
            <bdi>{cup.nameOf(decided.winner)}</bdi> goes through.
          </p>{/if}
        <MatchDesk {match} onplay={() => play(match)} />
      {:else}
        <h2>Champion: <bdi>{cup.nameOf(cup.champion)}</bdi></h2>
      {/if}
      {#if last}<button class="button" onclick={() => askToUndo(last)}>
          Undo {describe(last)}
        </button>{/if}
    </section>
    <section class="panel card">
      <h2>On show</h2>
      <Toggle
        label="Show it on the big display"
        help="The display follows from another window of this browser."
        checked={cup.current.isOnDisplay}
        onchange={(isOnDisplay) => cup.change({ isOnDisplay })}
      />
      <div class="row">
        <a class="button" href={resolve('/display/')} target="thrifty-display">Open the display</a>
        <a class="button" href={resolve('/display/?stream')} target="thrifty-stream">
          Open for streaming
        </a>
      </div>
      {#if remaining.length > 0}
        <Field
          label="Someone has to leave"
          options={[
            ['', 'Choose a player'],
            ...remaining.map((one): [string, string] => [String(one), cup.nameOf(one)])
          ]}
          value={leaver}
          onchange={(player) => (leaver = player)}
        />
      {/if}
      <div class="row">
        {#if remaining.length > 0}<button class="button" onclick={() => desk.attempt(withdraw)}>
            Withdraw
          </button>{/if}
        <button class="button danger" onclick={askToEnd}>End the tournament</button>
      </div>
    </section>
  </div>
  <div class="panel card"><Bracket /></div>
{/if}
