<script lang="ts">
  import type { EventSummary } from '$lib/booth/report/event-summary';
  import { readSummary } from '$lib/booth/report/read-summary';
  import ReportSheet from '$lib/booth/report/ReportSheet.svelte';
  import { currentLanguage } from '$lib/core/language';
  import { isolated } from '$lib/core/names';
  import { deviceId } from '$lib/device/device-id';
  import { draft, MAX_COMMENT_LENGTH } from '$lib/thrifty/record/kinds';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { useAdmin } from './state.svelte';

  const admin = useAdmin();
  const id = $props.id();
  let summary = $state.raw<EventSummary | null>(null);
  let madeAt = $state(0);
  let isUnreadable = $state(false);
  /** The comment while it differs from what has been saved. */
  let typed = $state<string | null>(null);
  const saved = $derived.by(() => {
    const waiting = record.waitingDrafts.findLast(({ kind }) => kind === 'comment');
    return (waiting?.data as { text: string })?.text ?? record.state?.facts.comment ?? '';
  });

  $effect(() => {
    const [log, runs] = [record.state, admin.runs.all];
    if (!log || !runs) return;
    // The summary holds the names of devices, some of which are translated.
    void currentLanguage();
    let isCurrent = true;
    void readSummary(log, runs, admin.deviceName)
      .catch(() => null)
      .then((read) => {
        if (isCurrent) [summary, isUnreadable, madeAt] = [read, !read, Date.now()];
      });
    return () => (isCurrent = false);
  });

  function saveComment(): void {
    const text = typed;
    if (text === null) return;
    if (text !== saved) void admin.attempt(() => record.edit([draft('comment', { text })]));
    typed = null;
  }

  // The admin can lock itself while the field still has the focus.
  $effect(() => saveComment);
</script>

<svelte:window onpagehide={saveComment} />
<svelte:document onvisibilitychange={saveComment} />

<div class="stack">
  <section class="panel card">
    <label for={id}><b>Your comment</b></label>
    <textarea
      {id}
      class="field"
      rows="3"
      dir="auto"
      maxlength={MAX_COMMENT_LENGTH}
      placeholder="What went well, and what would you do next time?"
      value={typed ?? saved}
      oninput={({ currentTarget }) => (typed = currentTarget.value)}
      onblur={saveComment}></textarea>
    <div class="row">
      <small class="soft grow">
        The comment is kept with the event, on all its devices. The report prints on one page, which
        you can also save as a PDF.
      </small>
      <button class="button primary" disabled={!summary} onclick={() => print()}>Print</button>
    </div>
  </section>
  {#if summary}
    <ReportSheet
      {summary}
      comment={typed ?? saved}
      source="It counts what had reached {isolated(admin.deviceName(deviceId()))} by {admin.timeOf(
        madeAt
      )}."
    />
  {:else if isUnreadable}
    <p class="warning" role="alert">
      The report cannot be worked out, because storage cannot be read just now.
    </p>
  {:else}
    <p class="soft" role="status">Working out the report…</p>
  {/if}
</div>
