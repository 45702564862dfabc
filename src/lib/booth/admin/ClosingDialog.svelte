<script lang="ts">
  import { placesGivenUp } from '$lib/booth/prizes/consequences';
  import { warningText } from '$lib/booth/prizes/warning-text';
  import { plural } from '$lib/core/format';
  import { newSeed } from '$lib/device/identity';
  import type { PrizeRules } from '$lib/thrifty/boards/eligibility';
  import type { PrizeReview } from '$lib/thrifty/record/closing';
  import { hasSeveralDevices } from '$lib/thrifty/record/facts';
  import { closePrize, summaryOf } from '$lib/thrifty/record/lead-actions';
  import { prizesOf } from '$lib/thrifty/record/standing';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import { inRecord } from '$lib/thrifty/runs/record';
  import Choice from '$lib/ui/Choice.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import DeviceList from './DeviceList.svelte';
  import { useAdmin } from './state.svelte';

  interface Props {
    prize: PrizeRules;
    review: PrizeReview;
    log: StoredLog;
    onclose: () => void;
  }

  let { prize, review, log, onclose }: Props = $props();

  const answers: Record<string, string> = $derived({ yes: 'Yes', no: 'No, one is missing' });
  const admin = useAdmin();
  let everyDevice = $state('');
  const asksForDevices = $derived(hasSeveralDevices(log.facts) || review.devices.length > 1);
  const hasDoubts = $derived(review.warnings.length > 0 || everyDevice === 'no');

  const tickets = $derived(prize.draw ? review.line.length - prize.places : 0);
  /** With one prize a person, the order of closing decides who gets which. */
  const earlier = $derived.by(() => {
    const open = prizesOf(log.facts).filter(({ id }) => !(id in log.facts.results));
    return log.facts.event?.settings.onePrizeEach !== false && open[0]?.id !== prize.id && open[0];
  });

  const givenUp = $derived(placesGivenUp(log.facts, admin.runs.all ?? [], review));

  function close(): Promise<void> {
    const request = {
      prize: prize.id,
      agreedTo: summaryOf(review),
      isDeviceAbsent: everyDevice === 'no',
      seed: newSeed()
    };
    onclose();
    return admin.attempt(async () => {
      await record.settle();
      await inRecord((current) => closePrize(current, request));
      await record.refresh();
    });
  }
</script>

<Dialog title="Close the prize?" {onclose}>
  {#each review.warnings as warning, at (at)}<p class="warning">{warningText(warning)}</p>{/each}
  {#if earlier}<p class="warning">
      <bdi>{earlier.name}</bdi> comes first, and is still open. Whoever wins this prize cannot win that
      one.
    </p>{/if}
  {#if asksForDevices}
    <DeviceList devices={review.devices} isForPrize />
    <Choice
      legend="Is every device that took runs on this list?"
      options={answers}
      value={everyDevice}
      onchange={(answer) => (everyDevice = answer)}
    />
  {/if}
  <p>
    This records the winners of <bdi>{prize.name}</bdi>.
    {#if tickets > 0}{plural(tickets, [
        'It also holds a draw among the # player without a place.',
        'It also holds a draw among the # players without a place.'
      ])}{/if}
    {#if hasDoubts}The result will also record these warnings.{/if}
  </p>
  {#if givenUp.length > 0}<p>
      {['Each person can win only one prize.', ...givenUp].join(' ')}
    </p>{/if}
  <div class="row">
    <button
      class={['button', hasDoubts ? 'danger' : 'primary']}
      disabled={asksForDevices && !everyDevice}
      onclick={close}
    >
      {hasDoubts ? 'Close anyway' : tickets > 0 ? 'Close and draw' : 'Close now'}
    </button>
    <button class="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>
