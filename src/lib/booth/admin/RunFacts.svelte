<script lang="ts">
  import { countOf, formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { venue } from '$lib/event/venue.svelte';
  import { claimCode } from '$lib/thrifty/boards/prize';
  import { isFromBefore, isFromTheFuture, isHandedIn, type Run } from '$lib/thrifty/boards/run';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { isRankable } from '$lib/thrifty/rules/facts';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import { useAdmin } from './state.svelte';

  let { run }: { run: Run } = $props();

  const admin = useAdmin();
  const marks = $derived(
    Object.entries({
      Hidden: run.hidden,
      Staff: run.staff,
      [MODE_TEXT[rulesetById(run.ruleset).mode].name]: rulesetById(run.ruleset).mode !== 'classic',
      Unranked: !run.isUnfinished && !isRankable(run),
      'Attempt with no result': run.isUnfinished,
      'Counted by the organiser': Object.values(run.counts ?? {}).includes(true),
      'Left out by the organiser': Object.values(run.counts ?? {}).includes(false),
      Assist: rulesetById(run.ruleset).assist,
      Practice: run.venue === 'practice',
      'Handed in': isHandedIn(run),
      'Known deal': !isHandedIn(run) && ['daily', 'link', 'retry'].includes(run.origin),
      Test: run.origin === 'test',
      'Dated in the future': isFromTheFuture(run, Date.now()),
      'Dated before the event': isFromBefore(run, venue.event?.createdAt)
    }).flatMap(([mark, applies]) => (applies ? mark : []))
  );
  const edits = $derived.by(() => {
    const { name, hidden, staff } = run.revisions;
    // The first change of name is the player's own.
    const made = [
      name > 1 && `Renamed ${countOf(name - 1, 'time')}`,
      hidden > 0 && `Hidden or restored ${countOf(hidden, 'time')}`,
      staff > 0 && `Staff mark changed ${countOf(staff, 'time')}`
    ].filter(Boolean);
    return made.length > 0 ? made : ['Not edited'];
  });
</script>

<p class="grow">
  <strong><bdi>{shownName(run.name)}</bdi></strong> <b>{formatNumber(run.score)}</b>
  {#each marks as mark (mark)}<span class="mark">{mark}</span>{/each}
  <small class="soft">
    {admin.timeOf(run.endedAt)} · <bdi>{admin.deviceName(run.deviceId)}</bdi> · {[
      countOf(run.pauses, 'pause'),
      ...edits
    ].join(' · ')} · <span class="claim">Claim code {claimCode(run)}</span>
  </small>
</p>

<style>
  b {
    margin: 0 0.4rem;
    color: var(--gold);
  }
  .claim {
    white-space: nowrap;
  }
  .mark {
    margin-right: 0.3rem;
    padding: 0 0.4rem;
    border: 1px solid var(--soft);
    border-radius: 0.3rem;
    font-size: 0.8rem;
    white-space: nowrap;
  }
</style>
