<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { scoreText } from '$lib/thrifty/mode-text';
  import { leadOver } from '$lib/thrifty/rules/compare';
  import { gameScore } from '$lib/thrifty/rules/score';
  import type { Rival } from '$lib/thrifty/session/state';
  import Icon from '$lib/ui/Icon.svelte';
  import { GHOST } from '$lib/ui/later-icons';
  import type { StageClient } from './stage-client.svelte';

  let { rival, stage }: { rival: Rival; stage: StageClient } = $props();

  const rounds = $derived(stage.status?.results.length ?? 0);
  const rules = $derived(stage.rules);
  const lead = $derived(
    leadOver(rules, stage.status?.results ?? [], rival.results.slice(0, rounds))
  );
  const standing = $derived.by(() => {
    if (rounds === 0 || rules.cost) return `${scoreText(rules, gameScore(rival.results))} to beat`;
    if (lead === 0) return /* @wc-context: equal scores */ 'Level';
    return lead > 0 ? `${formatNumber(lead)} ahead` : `${formatNumber(-lead)} behind`;
  });
</script>

<p>
  <Icon d={GHOST} />
  <span>vs <bdi>{rival.name}</bdi></span>
  <b class={{ ahead: lead > 0, behind: lead < 0 }}>{standing}</b>
</p>

<style>
  p {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-width: 0;
    padding: 0.35rem 0.6rem;
    border-radius: var(--radius);
    background: var(--wash);
    white-space: nowrap;
  }
  span {
    flex: 1;
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .ahead {
    color: var(--good);
  }
  .behind {
    color: var(--bad);
  }
</style>
