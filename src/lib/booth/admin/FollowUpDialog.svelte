<!-- Records what became of one winner. -->
<script lang="ts">
  import { statusText } from '$lib/booth/prizes/claims';
  import { isolated } from '$lib/core/names';
  import { newSeed } from '$lib/device/identity';
  import { losesPrize } from '$lib/thrifty/record/awards';
  import {
    MAX_REASON,
    WINNER_STATUSES,
    type Closing,
    type FollowUp
  } from '$lib/thrifty/record/kinds';
  import { followUp } from '$lib/thrifty/record/lead-actions';
  import type { Winner } from '$lib/thrifty/record/standing';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Field from './Field.svelte';
  import { useAdmin } from './state.svelte';

  interface Props {
    prize: string;
    result: Closing;
    winner: Winner;
    onclose: () => void;
  }

  let { prize, result, winner, onclose }: Props = $props();

  const admin = useAdmin();
  let status = $state<FollowUp['status']>('collected');
  let reason = $state('');

  function save(): Promise<void> {
    const why = losesPrize(status) ? reason : '';
    const request = {
      prize,
      of: result.id,
      run: winner.runId,
      status,
      reason: why,
      seed: newSeed()
    };
    onclose();
    return admin.change((log) => followUp(log, request));
  }
</script>

<Dialog
  title={winner.run?.name
    ? `What became of ${isolated(winner.run.name)}?`
    : 'What became of this winner?'}
  {onclose}
>
  <Field
    label="Status"
    options={WINNER_STATUSES.map((one) => [one, statusText(one)])}
    value={status}
    onchange={(chosen) => (status = chosen as FollowUp['status'])}
  />
  {#if losesPrize(status)}
    <p class="warning">
      {winner.place
        ? 'They lose the prize. The winners below them move up, and the next in line joins them.'
        : 'They lose the prize, and the draw is made again without them.'}
      {status === 'disqualified'
        ? 'This holds for the whole event: they are passed over for every other prize, and any that they hold already is flagged for you.'
        : 'This is for this prize only, so they can still win another.'}
    </p>
    <Field
      label="Reason"
      help="It stays with the result on every device, even if the player is erased, so leave out names and contact details. The player can ask for a copy."
      maxlength={MAX_REASON}
      value={reason}
      live
      onchange={(text) => (reason = text)}
    />
  {/if}
  <div class="row">
    <button
      class={['button', losesPrize(status) ? 'danger' : 'primary']}
      disabled={status === 'disqualified' && !reason.trim()}
      onclick={save}
    >
      Save
    </button>
    <button class="button" onclick={onclose}>Cancel</button>
  </div>
</Dialog>
