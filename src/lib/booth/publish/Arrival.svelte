<!-- At a published site, takes the event from the window that opened it. Show it only when unlocked. -->
<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { builtInEvent } from '$lib/device/storage-name';
  import { storageProblem } from '$lib/device/storage-problem';
  import { venue } from '$lib/event/venue.svelte';
  import { moveIn } from './move-in';
  import { messageFrom, MOVE_HASH, type MoveMessage } from './move-messages';

  const opener: Window | null = location.hash === MOVE_HASH ? window.opener : null;
  let stage = $state<'waiting' | 'storing' | 'stored'>('waiting');
  let failure = $state('');

  // Nothing that is sent from here is secret, so it may go to an opener at any address.
  const send = (message: MoveMessage): void => opener?.postMessage(message, '*');

  async function receive(event: MessageEvent): Promise<void> {
    const message = opener && messageFrom(opener, event);
    if (message?.type === 'refused') failure = message.reason;
    if (message?.type !== 'event' || stage !== 'waiting') return;
    stage = 'storing';
    try {
      await moveIn(message);
      stage = 'stored';
      send({ version: 1, type: 'stored' });
      // A reload must not ask again.
      window.opener = null;
    } catch (error) {
      failure = explain(storageProblem(error));
      send({ version: 1, type: 'refused', reason: failure });
    }
  }

  $effect(() => send({ version: 1, type: 'ready', eventId: builtInEvent?.id ?? '' }));
</script>

<svelte:window onmessage={receive} />

{#if failure}
  <p class="warning screen-only" role="alert">{failure}</p>
{:else if stage === 'stored'}
  <p class="success screen-only" role="status">
    Your event is here now, and this is its lead device. Use this address from now on.
  </p>
{:else if stage === 'storing'}
  <p class="success screen-only" role="status">Bringing your event over…</p>
{:else if opener}
  <p class="success screen-only" role="status">
    Waiting for your event. If it does not arrive, switch to the other window for a moment.
  </p>
{:else if venue.site && !venue.event}
  <p class="warning screen-only">
    This is the site of <bdi>{venue.site.settings.name}</bdi>, but this device has not joined the
    event. To use it at the booth, choose Scan join code or Open event pack below.
  </p>
{/if}

<style>
  p {
    margin-bottom: 0.8rem;
  }
</style>
