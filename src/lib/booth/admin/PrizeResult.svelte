<script lang="ts">
  import { shownDevice } from '$lib/booth/device-name';
  import { statusText } from '$lib/booth/prizes/claims';
  import { warningText } from '$lib/booth/prizes/warning-text';
  import { plural } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import type { Closing } from '$lib/thrifty/record/kinds';
  import { undoFollowUp } from '$lib/thrifty/record/lead-actions';
  import { winnersIn, type Winner } from '$lib/thrifty/record/standing';
  import FollowUpDialog from './FollowUpDialog.svelte';
  import RunFacts from './RunFacts.svelte';
  import { useAdmin } from './state.svelte';

  interface Props {
    result: Closing;
    label?: string;
    /** The prize's id, where this device may say what became of the winners. */
    prize?: string;
  }

  let { result, label = 'Winners', prize }: Props = $props();

  const admin = useAdmin();
  const { winners, former } = $derived(winnersIn(result, admin.runs.all ?? []));
  const last = $derived(result.followUps?.at(-1));
  let following = $state.raw<Winner | null>(null);

  function askToUndo(id: string): void {
    const of = result.id;
    const name = admin.runs.all?.find((run) => run.id === last?.run)?.name ?? '';
    admin.confirmation = {
      title: 'Take back the last update?',
      text: `${shownName(name)} will no longer be marked as “${last && statusText(last.status)}”, and the winners go back to what they were before that.`,
      action: 'Take it back',
      proceed: () => admin.change((log) => undoFollowUp(log, id, of))
    };
  }
</script>

{#snippet row(winner: Winner, isCurrent: boolean)}
  {const { run, place, status, reason } = $derived(winner)}
  <li class="row">
    <b>{place ? `#${place}` : /* @wc-context: lottery */ 'Draw'}</b>
    {#if run && !run.erased}
      <RunFacts {run} />
    {:else}
      <span class="soft grow">
        {run ? 'This run was erased.' : 'This run is not on this device.'}
      </span>
    {/if}
    {#if status !== 'won'}
      <span>
        <strong>{statusText(status)}</strong>{#if reason && !run?.erased}: <bdi>{reason}</bdi>{/if}
      </span>
    {/if}
    {#if run && !run.erased}
      <button class="button" onclick={() => admin.watch(run, shownName(run.name))}>Watch</button>
    {/if}
    {#if prize && isCurrent}<button class="button" onclick={() => (following = winner)}>
        Update
      </button>{/if}
  </li>
{/snippet}

<p>
  Closed {admin.timeOf(result.closedAt)} on <bdi>{shownDevice(result.closedOn)}</bdi>.
  {#if result.final}A final decided the places.{/if}
  {#if result.drawn}{plural(result.tickets, [
      'The draw was among # player, each with the same chance.',
      'The draw was among # players, each with the same chance.'
    ])}{/if}
</p>
<ol class="list" aria-label={label}>
  {#each winners as winner (winner.place)}{@render row(winner, true)}{/each}
</ol>
{#if former.length > 0}
  <h3>Lost the prize</h3>
  <ul class="list" aria-label="Lost the prize">
    {#each former as winner, at (at)}{@render row(winner, false)}{/each}
  </ul>
{/if}
{#if prize && last}<button class="button" onclick={() => askToUndo(prize)}>
    Take back the last update
  </button>{/if}
{#if prize && following}
  <FollowUpDialog {prize} {result} winner={following} onclose={() => (following = null)} />
{/if}
{#if result.warnings.length > 0}
  <div class="soft">
    <p>It was closed in spite of these warnings:</p>
    <ul aria-label="Warnings at closing">
      {#each result.warnings as warning, at (at)}<li>{warningText(warning)}</li>{/each}
    </ul>
  </div>
{/if}
