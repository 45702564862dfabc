<script lang="ts">
  import { formatNumber, plural } from '$lib/core/format';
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
  const { mode, assist } = $derived(rulesetById(run.ruleset));
  const counts = $derived(Object.values(run.counts ?? {}));
  const marks = $derived(
    [
      run.hidden && 'Hidden',
      run.staff && 'Staff',
      mode !== 'classic' && MODE_TEXT[mode].name,
      !run.isUnfinished && !isRankable(run) && 'Unranked',
      run.isUnfinished && 'Attempt with no result',
      counts.includes(true) && 'Counted by the organiser',
      counts.includes(false) && 'Left out by the organiser',
      assist && 'Assist',
      run.venue === 'practice' && 'Practice',
      isHandedIn(run) && 'Handed in',
      !isHandedIn(run) && ['daily', 'link', 'retry'].includes(run.origin) && 'Known deal',
      run.origin === 'test' && 'Test',
      isFromTheFuture(run, Date.now()) && 'Dated in the future',
      isFromBefore(run, venue.event?.createdAt) && 'Dated before the event'
    ].filter(Boolean)
  );
  const edits = $derived.by(() => {
    const { name, hidden, staff } = run.revisions;
    // The first change of name is the player's own.
    const made = [
      name > 1 && plural(name - 1, ['Renamed # time', 'Renamed # times']),
      hidden > 0 && plural(hidden, ['Hidden or restored # time', 'Hidden or restored # times']),
      staff > 0 && plural(staff, ['Staff mark changed # time', 'Staff mark changed # times'])
    ].filter(Boolean);
    return made.length > 0 ? made : ['Not edited'];
  });
</script>

<p class="grow">
  <strong><bdi>{shownName(run.name)}</bdi></strong> <b>{formatNumber(run.score)}</b>
  {#each marks as mark (mark)}<span class="mark">{mark}</span>{/each}
  <small class="soft">
    {admin.timeOf(run.endedAt)} · <bdi>{admin.deviceName(run.deviceId)}</bdi> · {[
      plural(run.pauses, ['# pause', '# pauses']),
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
    display: inline-block;
  }
  .mark {
    display: inline-block;
    margin-right: 0.3rem;
    padding: 0 0.4rem;
    border: 1px solid var(--soft);
    border-radius: 0.3rem;
    font-size: 0.8rem;
  }
</style>
