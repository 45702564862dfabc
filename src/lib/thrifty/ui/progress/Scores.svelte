<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { preferences } from '$lib/device/preferences';
  import { rulesetName } from '$lib/thrifty/mode-text';
  import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
  import { rulesetById } from '$lib/thrifty/rules/ruleset';
  import ReviewDialog from '$lib/thrifty/ui/coach/ReviewDialog.svelte';
  import { launch, racePlan } from '$lib/thrifty/ui/launch';
  import ShareButton from '$lib/thrifty/ui/share/ShareButton.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { GHOST } from '$lib/ui/later-icons';
  import Select from '$lib/ui/Select.svelte';
  import { playerProgress } from './player-progress.svelte';
  import ScoreChart from './ScoreChart.svelte';

  const { games, bests } = $derived(playerProgress.current);
  let chosen = $state('');
  let isCoachOpen = $state(false);
  const ruleset = $derived(chosen || (games.at(-1)?.ruleset ?? ''));
  const best = $derived(bests[ruleset]);
  const played = $derived(games.filter((game) => game.ruleset === ruleset));
  const options = $derived(
    Object.entries(bests).map(([id, { score }]): [string, string] => [
      id,
      `${rulesetName(rulesetById(id))}: ${formatNumber(score)}`
    ])
  );
</script>

{#if options.length > 1}
  <Select label="Bests" {options} value={ruleset} onchange={(id) => (chosen = id)} />
{/if}
{#if played.length > 0}<ScoreChart games={played} />{/if}
{#if best}
  <p>
    <span class="label">Your best in {rulesetName(rulesetById(ruleset))}</span>
    <b>{formatNumber(best.score)}</b>
  </p>
  <div>
    <button
      class="button primary"
      onclick={() => launch(racePlan(verifyReplay(best.replay), { role: 'best' }))}
    >
      <Icon d={GHOST} /> Race your best
    </button>
    <button class="button" onclick={() => (isCoachOpen = true)}>Coach</button>
    <ShareButton replay={best.replay} name={preferences.current.name} canHandIn />
  </div>
  {#if isCoachOpen}
    <ReviewDialog
      title="Your best game"
      replay={best.replay}
      onclose={() => (isCoachOpen = false)}
    />
  {/if}
{/if}

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0.5rem;
  }
  b {
    color: var(--gold);
    font-size: 1.8rem;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem;
  }
  div > :global(.button) {
    flex: auto;
  }
</style>
