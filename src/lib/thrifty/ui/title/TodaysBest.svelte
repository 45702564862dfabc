<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import { canChooseAssist, playsWithAssist } from '$lib/thrifty/ui/assist';
  import { offeredModes } from '$lib/thrifty/ui/modes/offered';

  const todayWith = (assist: () => boolean): LiveBoard =>
    new LiveBoard(() => ({ period: 'day', limit: 1, scope: currentScope(assist()) }));
  /** The board that Play is for. While it is empty, the one for the other speed stands in. */
  const today = todayWith(playsWithAssist);
  const other = todayWith(() => (canChooseAssist() ? !playsWithAssist() : playsWithAssist()));
  const best = $derived((today.board?.rows[0] ?? other.board?.rows[0])?.run);
</script>

{#if best}
  <p>
    <span class="label">
      {canChooseAssist() && rulesetById(best.ruleset).assist
        ? 'Today’s best with Assist'
        : 'Today’s best'}
    </span>
    <bdi>{shownName(best.name)}</bdi>
    <b>{formatNumber(best.score)}</b>
  </p>
{:else if today.board && other.board}
  <p class="soft">
    {#if today.unreadable}Scores cannot be read just now.
    {:else if offeredModes().length > 0}No score yet today in Classic.
    {:else}No score yet today. Set the first!{/if}
  </p>
{/if}

<style>
  p {
    display: flex;
    align-items: baseline;
    justify-content: center;
    gap: 0.5rem;
    min-width: 0;
    animation: rise-in 0.3s;
  }
  bdi {
    white-space: nowrap;
    overflow: hidden;
    font-weight: 700;
    text-overflow: ellipsis;
  }
  b {
    color: var(--gold);
    font-size: 1.3rem;
  }
</style>
