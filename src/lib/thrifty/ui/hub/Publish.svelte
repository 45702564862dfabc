<script lang="ts">
  import { explain } from '$lib/core/errors/explain';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { withDatabase, type Publication } from '$lib/thrifty/runs/database';
  import type { sync as Sync } from '$lib/thrifty/runs/sync.svelte';

  let { id }: { id: string } = $props();

  let sync = $state.raw<typeof Sync>();
  let note = $state.raw<Publication | null>();
  let hasFailed = $state(false);
  const isAutomatic = $derived(!!hub.credentials && !!venue.event);
  const isOffered = $derived(!!hub.address && !isAutomatic && venue.policy.letsPlayerLeave);
  const published = $derived(
    hub.stored.current.isSponsored && !venue.settings
      ? 'Published on the world board. The event’s board is for its booth’s own rules.'
      : 'Published online.'
  );

  $effect(() => {
    if (isOffered)
      import('$lib/thrifty/runs/sync.svelte').then((loaded) => (sync = loaded.sync), console.warn);
  });
  $effect(() => {
    if (sync && sync.passes >= 0)
      withDatabase(({ publications }) => publications.get(id)).then(
        (found) => (note = found ?? null),
        () => (note = null)
      );
  });
</script>

{#if isAutomatic}
  {#if !hub.isRevoked}
    <small class="soft">This event’s scores and names also go on its online board.</small>
  {/if}
{:else if isOffered && note === null}
  <button class="button" onclick={() => sync?.publish(id).catch(() => (hasFailed = true))}>
    <span>
      Publish online <small class="soft">name and score, to {new URL(hub.address).host}</small>
    </span>
  </button>
  {#if hasFailed}<small class="problem" role="alert">
      That could not be noted, because storage is full or refused.
    </small>{/if}
{:else if isOffered && note}
  <small class={note.refusal || note.isNameRefused ? 'problem' : 'soft'} aria-live="polite">
    {#if note.refusal}<span>Not published.</span>
      {typeof note.refusal === 'string' ? note.refusal : explain(note.refusal)}
    {:else if note.sentName === undefined}It will be published when the hub can be reached.
    {:else if note.isNameRefused}The hub did not accept your name, so it lists this run as a
      Guest’s.
    {:else if !note.listedName}{published} <span>The hub lists this run as a Guest’s.</span>
    {:else}{published}{/if}
  </small>
{/if}

<style>
  button {
    width: 100%;
  }
  small {
    display: block;
    font:
      500 max(12px, 0.75rem)/1.2 system-ui,
      sans-serif;
  }
</style>
