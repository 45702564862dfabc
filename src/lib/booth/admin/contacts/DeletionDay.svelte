<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { changeSettings } from '$lib/booth/events/manage';
  import { localTime } from '$lib/core/calendar';
  import { fail } from '$lib/core/errors/error';
  import { venue } from '$lib/event/venue.svelte';
  import { deleteAllContacts } from '$lib/thrifty/contacts/upkeep';
  import { areContactsDeleted } from '$lib/thrifty/record/contact-deletion';
  import type { StoredLog } from '$lib/thrifty/runs/database';

  let { log }: { log: StoredLog } = $props();

  const admin = useAdmin();

  function choose(day: string): Promise<void> {
    if (day < localTime(Date.now(), venue.calendar.timeZone).slice(0, 10)) fail('contact.pastDay');
    return changeSettings({ deleteContactsAfter: day });
  }

  function askToDelete(): void {
    admin.confirmation = {
      title: 'Delete all contacts?',
      text: 'This deletes every contact and age group of this event for good, and the event asks for no more. The other devices and the hub do the same when they next hear from this one. Names and scores stay.',
      action: 'Delete for good',
      proceed: () => admin.change(deleteAllContacts)
    };
  }
</script>

<section class="panel card">
  <h3>Deletion</h3>
  {#if log.facts.isDeletionAgreed}
    <p>
      This event’s contacts and age groups have been deleted. Delete the recovery file too, because
      it opens older backups, and any spreadsheets that you no longer need.
    </p>
  {:else}
    {#if areContactsDeleted(log)}
      <p>This device has deleted its copy of the contacts, because its clock has passed the day.</p>
    {/if}
    <Field
      label="Delete contacts after"
      help="Every device and the hub delete contacts and age groups after this day. The admin warns you two weeks ahead."
      type="date"
      required
      value={venue.settings?.deleteContactsAfter ?? ''}
      onchange={(day) => admin.attempt(() => choose(day))}
    />
    <div class="row"><button class="button" onclick={askToDelete}>Delete all contacts</button></div>
  {/if}
</section>
