<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { shownName } from '$lib/core/names';
  import { venue } from '$lib/event/venue.svelte';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import { currentScope, LiveBoard } from '$lib/thrifty/runs/live-board.svelte';
  import { canChooseAssist, playsWithAssist } from '$lib/thrifty/ui/assist';
  import { moreModes, secondGame } from '$lib/thrifty/ui/modes/offered';

  const { frontGame } = $derived(venue.policy);
  const todayWith = (assist: () => boolean): LiveBoard =>
    new LiveBoard(() => ({ period: 'day', limit: 1, scope: currentScope(assist(), frontGame) }));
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
    {:else if secondGame() || moreModes().length > 0}No score yet today in {MODE_TEXT[frontGame]
        .name}.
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
