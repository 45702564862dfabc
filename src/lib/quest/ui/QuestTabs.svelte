<script lang="ts">
  import type { BankId } from '$lib/quest/bank/bank';
  import type { SavedQuest } from '$lib/quest/store/profile';
  import GameTab from './game/GameTab.svelte';
  import NewsDialog from './game/NewsDialog.svelte';
  import LearnTab from './learn/LearnTab.svelte';
  import DataCard from './money/DataCard.svelte';
  import PortfolioTab from './money/PortfolioTab.svelte';
  import Notice from './Notice.svelte';
  import { provideQuest, type Quest } from './quest.svelte';
  import QuestIcon from './QuestIcon.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    quest: Quest;
    isStored: boolean;
    onopen: (bank: BankId) => unknown;
    onreplace: (bank: BankId, saved: SavedQuest | null, notice?: string) => Promise<void>;
  }

  let { quest, isStored, onopen, onreplace }: Props = $props();

  const TABS = { Game: 'sword', Learn: 'sprout', Portfolio: 'pig' } as const;
  type Tab = keyof typeof TABS;
  let tab = $state<Tab>('Game');

  provideQuest(() => quest);
  $effect(() => () => quest.updateProfile({}));
</script>

<TopBar>
  {quest.bank.id === 'demo' ? 'Demo bank · pretend money' : 'My savings · on this device'}
</TopBar>
{#key tab}
  <main>
    {#if tab === 'Game'}<GameTab />
    {:else if tab === 'Learn'}<LearnTab />
    {:else}<PortfolioTab><DataCard {isStored} {onopen} {onreplace} /></PortfolioTab>{/if}
  </main>
{/key}
<nav class="dark" aria-label="Savings Quest">
  <Notice />
  {#each Object.keys(TABS) as Tab[] as name (name)}
    <button
      class="button"
      aria-current={name === tab ? 'page' : undefined}
      onclick={() => ([tab, quest.notice] = [name, null])}
    >
      <QuestIcon icon={TABS[name]} size="1.7rem" />{name}
    </button>
  {/each}
</nav>
{#if quest.news.length > 0 && tab !== 'Learn'}
  {#key quest.news[0]}
    <NewsDialog news={quest.news[0]} onclose={() => (quest.news = quest.news.slice(1))} />
  {/key}
{/if}

<style>
  main {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 0 env(safe-area-inset-right) 0 env(safe-area-inset-left);
    overflow: hidden auto;
    overscroll-behavior: contain;
  }
  nav {
    position: relative;
    display: flex;
    justify-content: center;
    gap: 0.2rem;
    padding: 0.25rem 0.3rem max(0.25rem, env(safe-area-inset-bottom));
  }
  button {
    flex: 0 1 10rem;
    gap: 0.25rem;
    padding: 0 0.2rem;
    border: 0;
    background: none;
  }
  [aria-current] {
    background: var(--paper);
    color: #2b2140;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    nav button {
      flex-direction: column;
      gap: 0;
      font-size: 0.8rem;
    }
  }
</style>
