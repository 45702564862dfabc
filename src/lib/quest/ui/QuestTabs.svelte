<script lang="ts">
  import { untrack } from 'svelte';
  import type { BankId } from '$lib/quest/bank/bank';
  import { DemoBank } from '$lib/quest/bank/demo-bank';
  import type { SavedQuest } from '$lib/quest/store/profile';
  import CarriedPlan from './CarriedPlan.svelte';
  import GameTab from './game/GameTab.svelte';
  import NewsDialog from './game/NewsDialog.svelte';
  import { GoalBook } from './goals/goal-book.svelte';
  import GoalReached from './goals/GoalReached.svelte';
  import { LifePlay } from './life/life-play.svelte';
  import LifeGame from './life/LifeGame.svelte';
  import DataCard from './money/DataCard.svelte';
  import PortfolioTab from './money/PortfolioTab.svelte';
  import NotLoaded from './NotLoaded.svelte';
  import Notice from './Notice.svelte';
  import { provideQuest, type Quest } from './quest.svelte';
  import QuestIcon from './QuestIcon.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    quest: Quest;
    isStored: boolean;
    onopen: (bank: BankId) => unknown;
    onreplace: (bank: BankId, saved: SavedQuest | null, notice?: string) => Promise<void>;
    oncarry: (monthly: number) => unknown;
    /** A monthly amount from the demo, until the player has taken it up or turned it down. */
    carried: number | null;
  }

  let { quest, isStored, onopen, onreplace, oncarry, carried = $bindable() }: Props = $props();

  const ICONS = { game: 'sword', learn: 'sprout', portfolio: 'pig' } as const;
  type Tab = keyof typeof ICONS;
  const names = $derived({ game: 'Game', learn: 'Learn', portfolio: 'Portfolio' });
  let tab = $state<Tab>('game');

  const CATCH_UP_MS = 30_000;
  const play = untrack(() =>
    quest.bank instanceof DemoBank ? new LifePlay(quest, quest.bank) : null
  );
  const book = untrack(() => new GoalBook(quest));
  /** A goal that has had its celebration here, even if that could not be stored. */
  let celebrated = $state('');
  /** News waits until a lesson or a life's event is over. */
  const isEngaged = $derived(
    tab === 'learn' || play?.phase === 'event' || play?.phase === 'outcome'
  );

  const celebration = $derived(
    `${book.toCelebrate?.id} ${book.toCelebrate?.cents} ${quest.ledger.entries.length}`
  );

  function endCelebration(): void {
    celebrated = celebration;
    if (book.toCelebrate) book.markReached(book.toCelebrate);
  }

  provideQuest(() => quest);
  // The hero keeps up while the fight is not on screen, so that this time does not count as away.
  $effect(() => {
    const timer = setInterval(() => document.hidden || quest.catchUp(), CATCH_UP_MS);
    return () => clearInterval(timer);
  });
  $effect(() => () => quest.updateProfile({}));
</script>

{#snippet life()}
  {#if play}
    <LifeGame
      {play}
      oncarry={isStored ? oncarry : null}
      onrestart={(saved) => onreplace('demo', saved)}
    />
  {/if}
{/snippet}

<TopBar>
  {quest.bank.id === 'demo' ? 'Demo bank · pretend money' : 'My savings · on this device'}
</TopBar>
{#key tab}
  <main>
    {#if tab === 'game'}<GameTab {book} life={play ? life : undefined} />
    {:else if tab === 'learn'}{#await import('./learn/LearnTab.svelte') then { default: LearnTab }}<LearnTab
        />{:catch}<NotLoaded />{/await}
    {:else}<PortfolioTab><DataCard {isStored} {onopen} {onreplace} /></PortfolioTab>{/if}
  </main>
{/key}
<nav class="dark" aria-label="Savings Quest">
  <Notice />
  {#each Object.keys(ICONS) as Tab[] as id (id)}
    <button
      class="button"
      aria-current={id === tab ? 'page' : undefined}
      onclick={() => ([tab, quest.notice] = [id, null])}
    >
      <QuestIcon icon={ICONS[id]} size="1.7rem" />{names[id]}
    </button>
  {/each}
</nav>
{#if carried !== null && !play}
  <CarriedPlan monthly={carried} onclose={() => (carried = null)} />
{:else if quest.news.length > 0 && !isEngaged}
  {#key quest.news[0]}
    <NewsDialog news={quest.news[0]} onclose={() => (quest.news = quest.news.slice(1))} />
  {/key}
{:else if book.toCelebrate && celebration !== celebrated && !isEngaged}
  {#key celebration}<GoalReached goal={book.toCelebrate} onclose={endCelebration} />{/key}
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
    flex-wrap: wrap;
    align-content: center;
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
      flex: 1 1 auto;
      flex-flow: column;
      min-width: 0;
      gap: 0;
      font-size: min(0.8rem, 6vw);
    }
  }
</style>
