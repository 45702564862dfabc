<script lang="ts">
  import { shownDevice } from '$lib/booth/device-name';
  import { isolated } from '$lib/core/names';
  import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
  import type { Run } from '$lib/thrifty/boards/run';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { reviewPrize } from '$lib/thrifty/record/closing';
  import { isLead } from '$lib/thrifty/record/device-log';
  import { leadOf } from '$lib/thrifty/record/facts';
  import { keepResult, reopenPrize } from '$lib/thrifty/record/lead-actions';
  import { byPlayersOf, disqualifiedRuns } from '$lib/thrifty/record/standing';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import { namesOf } from '$lib/thrifty/ui/prize-words';
  import ClosingDialog from './ClosingDialog.svelte';
  import PrizeFinal from './PrizeFinal.svelte';
  import PrizeQuestions from './PrizeQuestions.svelte';
  import PrizeResult from './PrizeResult.svelte';
  import RunFacts from './RunFacts.svelte';
  import { useAdmin } from './state.svelte';

  let { prize, log, runs }: { prize: PrizeRules; log: StoredLog; runs: Run[] } = $props();

  const SHOWN = 10;
  const admin = useAdmin();
  let isClosing = $state(false);
  let timesAsked = $state(0);
  // Worked out again as the dialog opens, because the hours may have ended meanwhile.
  const review = $derived((void timesAsked, reviewPrize(log, runs, prize, Date.now())));
  const { board, line, result } = $derived(review);
  const leads = $derived(isLead(log));
  const lead = $derived(log.facts.devices.find(({ id }) => id === leadOf(log.facts)));
  const conflicts = $derived(log.facts.conflicts.filter((conflict) => conflict.prize === prize.id));
  const isOutdated = $derived(review.warnings.some(({ code }) => code === 'late'));

  const hasOtherTickets = $derived(
    !!result?.drawn &&
      !result.followUps?.length &&
      line.length !== (result.entrants?.length ?? result.tickets)
  );
  const isDisqualified = $derived(byPlayersOf(disqualifiedRuns(log.facts), runs));
  const passedOver = $derived(
    board.map(({ run }) => run).filter((run) => !line.some((row) => row.run === run))
  );
  const disqualified = $derived(passedOver.filter(isDisqualified));
  const holders = $derived(passedOver.filter((run) => !isDisqualified(run)));
  const wrongWinners = $derived(
    review.winners.flatMap(({ run }) => (run && isDisqualified(run) ? run : []))
  );
  const listOf = (some: Run[]): string =>
    namesOf(some.map(({ name }) => ({ name: isolated(name) })));

  function askToClose(): void {
    timesAsked++;
    isClosing = true;
  }

  function askToReopen(): void {
    admin.confirmation = {
      title: 'Reopen the prize?',
      text: 'The winners, the draw and what became of them are taken back, on every device. Closing again makes a new draw.',
      warnings: review.former.some(({ status }) => status === 'disqualified')
        ? [
            'Whoever was disqualified here can then win every prize again, unless you hide them in Runs.'
          ]
        : [],
      action: 'Reopen it',
      proceed: () => admin.change((record) => reopenPrize(record, prize.id))
    };
  }

  function setAside(): Promise<void> {
    return admin.change((record) =>
      result ? keepResult(record, prize.id, result) : reopenPrize(record, prize.id)
    );
  }
</script>

{#snippet rows(count: number)}
  <ol class="list" aria-label="Prize board">
    {#each line.slice(0, count) as { place, run } (run.id)}
      <li class="row"><b>#{place}</b><RunFacts {run} /></li>
    {:else}
      <li class="soft">
        {#if board.length > 0}Nobody is left to win.{:else}
          No run counts yet. To count, a run needs a name, and must be played in {MODE_TEXT[
            rulesetById(prize.ruleset).mode
          ].name} on a device in booth mode during the prize hours.{/if}
      </li>
    {/each}
  </ol>
{/snippet}

<section class="panel card">
  <h2><bdi>{prize.name}</bdi></h2>
  {#if result}
    <PrizeResult {result} prize={leads ? prize.id : undefined} />
    {#if wrongWinners.length > 0}
      <p class="warning" role="alert">
        These winners were disqualified from another prize, and still hold this one: {listOf(
          wrongWinners
        )}. On the lead device, choose Update to disqualify them here too.
      </p>
    {:else if leads && isOutdated}
      <p class="warning" role="alert">
        Runs or edits that came after closing would give other winners, as listed below. The result
        stays as it is unless you reopen the prize.
      </p>
      {@render rows(prize.places)}
    {:else if leads && hasOtherTickets}
      <p class="warning">
        The winners would be the same now, but the draw would be among other players.
      </p>
    {/if}
    {#if leads}<button class="button" onclick={askToReopen}>Reopen the prize</button>{/if}
  {:else}
    {@render rows(Math.max(SHOWN, prize.finalists))}
    {#if holders.length > 0}
      <p class="soft">These players hold another prize, and are passed over: {listOf(holders)}.</p>
    {/if}
    {#if disqualified.length > 0}
      <p class="soft">These players were disqualified, and cannot win: {listOf(disqualified)}.</p>
    {/if}
    {#if leads}
      <PrizeQuestions {review} />
      {#if review.awaitsFinal}
        <PrizeFinal {review} {log} />
      {:else}
        <button class="button primary" disabled={board.length === 0} onclick={askToClose}>
          Close the prize
        </button>
      {/if}
    {:else if lead}
      <p class="soft">
        Only the lead device, <bdi>{shownDevice(lead.name)}</bdi>, can close the prize.
      </p>
    {/if}
  {/if}

  {#each conflicts as { result: other } (other.id)}
    <section class="warning stack" aria-label="Result in conflict">
      <p>
        <strong>This result is in conflict, and does not count.</strong> It comes from a device that does
        not lead the event.
      </p>
      <PrizeResult result={other} label="Winners in conflict" />
      {#if leads}<div class="row">
          <button class="button" onclick={setAside}>Set it aside</button>
          <button
            class="button"
            onclick={() => admin.change((record) => keepResult(record, prize.id, other))}
          >
            Use this result
          </button>
        </div>{/if}
    </section>
  {/each}
</section>

{#if isClosing && !result}
  <ClosingDialog {prize} {review} {log} onclose={() => (isClosing = false)} />
{/if}
