<script lang="ts" module>
  import { venue } from '$lib/event/venue.svelte';
  import { ACHIEVEMENTS, achievementText } from '$lib/thrifty/progress/achievements';
  import { playerProgress } from './player-progress.svelte';

  type Entry = [id: string, achievement: (typeof ACHIEVEMENTS)[keyof typeof ACHIEVEMENTS]];

  export function earnedSince(time: number): Entry[] {
    if (!venue.policy.remembersPlayer) return [];
    return Object.entries(ACHIEVEMENTS).filter(([id]) => playerProgress.current.earned[id] >= time);
  }
</script>

<script lang="ts">
  import Icon from '$lib/ui/Icon.svelte';
  import { TROPHY } from '$lib/ui/later-icons';
  import UnlockPicture from './UnlockPicture.svelte';

  let { since }: { since: number } = $props();

  const fresh = $derived(earnedSince(since));
</script>

{#if fresh.length > 0}
  <ul aria-label="Just earned">
    {#each fresh as [id, { unlocks }] (id)}
      {const { name, how, reward } = $derived(achievementText(id))}
      <li class="panel">
        <div>
          {#if unlocks}<UnlockPicture part={unlocks.part} item={unlocks.item} />{:else}<Icon
              d={TROPHY}
            />{/if}
        </div>
        <p>
          <b>{name}</b>
          <small class="soft">{unlocks ? [`${how}.`, `Unlocks ${reward}.`].join(' ') : how}</small>
        </p>
        {#if unlocks}
          {const isOn = $derived(playerProgress.current.wearing[unlocks.part] === unlocks.item)}
          <button
            class={['button', { primary: isOn }]}
            aria-label="Use {reward}"
            aria-pressed={isOn}
            onclick={() => playerProgress.wear(unlocks.part, isOn ? '' : unlocks.item)}
          >
            Use
          </button>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 1fr));
    gap: 0.4rem;
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.6rem;
    padding: 0.4rem 0.5rem;
    border-color: var(--gold);
    text-align: left;
  }
  div {
    flex: 0 0 3rem;
    color: var(--gold);
    font-size: 1.6rem;
    line-height: 1;
    text-align: center;
  }
  p {
    flex: 1;
    display: grid;
  }
  b {
    color: var(--gold);
  }
</style>
