<!-- Lets a player put their name on a run that they left as a Guest's. -->
<script lang="ts" module>
  import { deviceId } from '$lib/device/device-id';
  import { preferences } from '$lib/device/preferences';
  import { venue } from '$lib/event/venue.svelte';
  import type { Run } from '$lib/thrifty/boards/run';
  import { prizesFor } from '$lib/thrifty/ui/prize-outlook';

  export function canNameLater(run: Run): boolean {
    if (run.name || run.revisions.name > 0) return false;
    const isPersonal = venue.policy.remembersPlayer && !venue.stored.current.isManaged;
    const isOwn =
      run.id === preferences.current.lastRunId || (isPersonal && run.deviceId === deviceId());
    // A name would then pick the best of several runs, or change a prize that is over.
    const changesPrize = prizesFor(run).some(
      ({ id, attempts }) => attempts > 0 || venue.prizesOver.includes(id)
    );
    return isOwn && !changesPrize;
  }
</script>

<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import NameForm from '$lib/thrifty/ui/over/NameForm.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { replayOf } from './replay-of';

  let { run }: { run: Run } = $props();

  let isOpen = $state(false);

  async function save(name: string): Promise<void> {
    const named = { ...run, name };
    await runSaver.save({ run: named, replay: (await replayOf(run.id)) ?? '' });
    if (venue.policy.remembersPlayer) preferences.update({ name });
    isOpen = false;
  }
</script>

<button
  class="button"
  aria-label="Add your name to {formatNumber(run.score)}"
  onclick={() => (isOpen = true)}
>
  Name it
</button>
{#if isOpen}
  <Dialog title="Your name for {formatNumber(run.score)}" onclose={() => (isOpen = false)}>
    <NameForm
      action="Save"
      isOpen
      check={(name) => (name ? null : 'Type a name first.')}
      onsave={save}
    />
  </Dialog>
{/if}

<style>
  button {
    flex: none;
    font-size: 0.9rem;
  }
</style>
