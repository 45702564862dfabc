<!-- What the organiser must do about the contacts. It is above every section. -->
<script lang="ts">
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { formatDay } from '$lib/core/format';
  import { venue } from '$lib/event/venue.svelte';
  import {
    acceptKey,
    announceKey,
    holdsKey,
    makeKey,
    offeredKey
  } from '$lib/thrifty/contacts/keys';
  import { holdsContacts } from '$lib/thrifty/contacts/read';
  import { keyCode } from '$lib/thrifty/contacts/key-pair';
  import { cautiousTime } from '$lib/thrifty/contacts/upkeep';
  import { areContactsDeleted, daysUntilDeletion } from '$lib/thrifty/record/contact-deletion';
  import { isLead } from '$lib/thrifty/record/device-log';
  import { commits } from '$lib/thrifty/runs/commits.svelte';
  import type { StoredLog } from '$lib/thrifty/runs/database';
  import SaveKey from './SaveKey.svelte';

  let { log }: { log: StoredLog } = $props();

  const WARNING_DAYS = 14;
  const admin = useAdmin();
  let holdsSome = $state(false);
  const { contact, asksAgeGroup, deleteContactsAfter } = $derived({ ...venue.settings });
  const day = $derived(
    deleteContactsAfter && formatDay(deleteContactsAfter, { dateStyle: 'long' })
  );
  const matters = $derived((holdsSome || !!contact || !!asksAgeGroup) && !areContactsDeleted(log));
  const offered = $derived(offeredKey(log));
  const daysLeft = $derived(daysUntilDeletion(log, cautiousTime(log, Date.now())));

  $effect(() => {
    void commits.count;
    // A database that cannot be read is reported elsewhere.
    holdsContacts(log.eventId).then(
      (answer) => (holdsSome = answer),
      () => undefined
    );
  });

  function askToAccept(key: string): void {
    admin.confirmation = {
      title: 'Encrypt contacts with this key?',
      text: `Go ahead only if the organiser’s device shows the key code ${keyCode(key)} under “Contacts”, and says that it can read them. Whoever holds this key can read the contacts that are taken here.`,
      action: 'The codes match',
      proceed: () => admin.change(async ({ state }) => acceptKey(state, key))
    };
  }
</script>

{#if offered}
  <div class="warning row">
    <p class="grow">
      A key for the contacts has arrived that this device does not know. Its code is
      <b>{keyCode(offered)}</b>. It is not used here unless you accept it.
    </p>
    {#if log.trustedKey && (holdsKey(log) || isLead(log))}
      <button class="button" onclick={() => admin.change(announceKey)}>Keep our key</button>
    {:else if isLead(log)}
      <button class="button" onclick={() => admin.change(makeKey)}>Make our own key</button>
    {/if}
    <button class="button" onclick={() => askToAccept(offered)}>Check the new key</button>
  </div>
{:else if matters && !log.trustedKey}
  <div class="warning row">
    <p class="grow">
      This event has no key yet, so its contacts are not encrypted, and are in no hand-over or
      backup. Make the key on the lead device.
    </p>
    {#if isLead(log)}
      <button class="button" onclick={() => admin.change(makeKey)}>Make the key</button>
    {/if}
  </div>
{:else if matters && holdsKey(log) && log.savedKey !== log.trustedKey}
  <div class="warning row">
    <p class="grow">If this device is lost, only its recovery file can unlock the contacts.</p>
    <SaveKey {log} />
  </div>
{/if}
{#if matters && daysLeft < 0}
  <p class="warning">
    By this device’s clock, the contacts were due to be deleted after {day}. It asks for no more,
    and deletes them within three days. If that is wrong, correct the clock, or choose a later day
    under “Contacts” in “After the day”.
  </p>
{:else if matters && daysLeft <= WARNING_DAYS}
  <p class="warning">
    The contacts will be deleted after {day}. Export those that you may keep, or choose a later day
    under “Contacts” in “After the day”.
  </p>
{/if}
