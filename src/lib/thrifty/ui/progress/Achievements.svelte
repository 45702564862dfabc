<script lang="ts">
  import { ACHIEVEMENTS, achievementText } from '$lib/thrifty/progress/achievements';
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY, LOCK } from '$lib/ui/later-icons';
  import { playerProgress } from './player-progress.svelte';
</script>

<ul aria-label="Achievements">
  {#each Object.entries(ACHIEVEMENTS) as [id, { count }] (id)}
    {const { name, how } = $derived(achievementText(id))}
    {const isEarned = $derived(id in playerProgress.current.earned)}
    <li class={{ earned: isEarned }}>
      <Icon d={isEarned ? TROPHY : LOCK} />
      <p>
        <b>{name}</b>
        <small class="soft">{how}</small>
        <span class="unseen">{isEarned ? 'Earned' : 'Not yet'}</span>
      </p>
      {#if count && !isEarned}<b>{count(playerProgress.current).join('/')}</b>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    gap: 0.45rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    color: var(--soft);
    flex-wrap: wrap;
  }
  .earned {
    color: var(--gold);
  }
  p {
    position: relative;
    flex: 1 6rem;
    display: grid;
    overflow-wrap: anywhere;
  }
</style>
