<script lang="ts">
  import TextCodes from '$lib/ui/codes/TextCodes.svelte';
  import { countOf } from '$lib/core/format';
  import { NO_PICTURES } from '$lib/event/events';
  import { venue } from '$lib/event/venue.svelte';
  import type { Run } from '$lib/thrifty/boards/run';
  import { useAdmin } from './state.svelte';

  const BATCH = 50;
  const admin = useAdmin();
  let showing = $state.raw<{ runs: Run[]; text: string } | null>(null);
  const waiting = $derived(admin.notHandedOver.length);

  async function showNext(): Promise<void> {
    const runs = admin.notHandedOver.slice(0, BATCH);
    const event = venue.event && { ...venue.event, pictures: NO_PICTURES };
    showing = { runs, text: await admin.backupOf(runs, event) };
  }

  async function confirm(): Promise<void> {
    await admin.markSent('handedOver', showing?.runs ?? []);
    showing = null;
  }
</script>

<section class="panel card">
  <h2>Hand over by QR code</h2>
  {#if showing}
    <p>
      Showing {countOf(showing.runs.length, 'run')}. Hold this screen up to the other device’s
      camera until it says “Received”.
    </p>
    <TextCodes text={showing.text} />
    <div class="row">
      <button class="button go" onclick={() => admin.attempt(confirm)}>It says Received</button>
      <button class="button" onclick={() => (showing = null)}>Cancel</button>
    </div>
  {:else}
    <p>
      New or changed since the last hand-over: {countOf(waiting, 'run')}.
      {#if waiting > BATCH}They are shown {BATCH} at a time.{/if}
    </p>
    <div class="row">
      <button
        class="button primary"
        disabled={!admin.runs.all}
        onclick={() => admin.attempt(showNext)}
      >
        Show new runs
      </button>
      {#if waiting < (admin.runs.all?.length ?? 0)}
        <button class="button" onclick={() => admin.attempt(() => admin.forgetSent('handedOver'))}>
          Hand over all runs again
        </button>
      {/if}
    </div>
    <small class="soft">
      The QR codes flicker, ten times a second. They never hold contact details.
    </small>
  {/if}
</section>
