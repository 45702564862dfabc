<script lang="ts">
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import { lock } from '$lib/booth/kiosk/lock.svelte';
  import { holdsReadableContacts } from '$lib/thrifty/contacts/read';
  import { commits } from '$lib/thrifty/runs/commits.svelte';
  import { runSaver } from '$lib/thrifty/runs/run-saver';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';

  let { children }: { children: Snippet } = $props();

  const RETRY_MS = 3000;

  /** Null until the database has answered. */
  let hasStoredContacts = $state<boolean | null>(null);
  let failedReads = $state(0);
  const hasContacts = $derived(
    runSaver.waiting.some(({ details }) => details) || hasStoredContacts
  );

  // The organiser is about to walk away, perhaps with the admin open in another tab.
  $effect(() => lock.closeInEveryTab());

  $effect(() => {
    void [commits.count, failedReads];
    if (lock.hasPin) return;
    let retry: ReturnType<typeof setTimeout>;
    holdsReadableContacts().then(
      (holdsSome) => (hasStoredContacts = holdsSome),
      () => {
        // What cannot be read cannot be exported, and a tournament needs no database.
        hasStoredContacts ??= false;
        retry = setTimeout(() => failedReads++, RETRY_MS);
      }
    );
    return () => clearTimeout(retry);
  });
</script>

<!-- The organiser's device can read the contacts that reach it, and may have no PIN yet. -->
{#if lock.hasPin || hasContacts === false}
  {@render children()}
{:else if hasContacts}
  <ErrorScreen title="Set a PIN first">
    This device holds players’ contact details, so it needs a PIN before it shows the display. Set
    one in the admin, under “This device”.
    {#snippet actions()}
      <a class="button primary" href={resolve('/admin/#before')}>Go to the admin</a>
    {/snippet}
  </ErrorScreen>
{/if}
