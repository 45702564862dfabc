<script lang="ts">
  import { money, shortMoney, signedMoney } from '$lib/core/money';
  import { changeInTotal } from '$lib/quest/bank/ledger';
  import { BOOST_CENTS, BOOSTS } from '$lib/quest/rules/tuning';
  import { boostText } from '$lib/quest/text';
  import AmountDialog from '$lib/quest/ui/money/AmountDialog.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';

  /** `saved` is what the account that the money goes to holds. */
  let { saved }: { saved: number } = $props();

  const quest = useQuest();
  const isDemo = quest.bank.id === 'demo';
  const action = $derived(isDemo ? /* @wc-context: money */ 'Save' : 'Pledge');
  const { entries, accounts } = $derived(quest.ledger);
  const entriesAtFirst = quest.ledger.entries.length;
  const newest = $derived(entries.length > entriesAtFirst ? entries.at(-1) : undefined);
  let isAsking = $state(false);
</script>

<section aria-label={isDemo ? 'Save a little' : 'Pledge a little'}>
  <div class="flow">
    <p>
      <QuestIcon icon="wallet" size="1.7rem" />
      <small>
        <span>Current account</span> <b>{isDemo ? money(accounts.current) : 'at your bank'}</b>
      </small>
    </p>
    <span aria-hidden="true">
      <QuestIcon icon="arrow" size="1.5rem" />
      {#if newest?.kind === 'deposit' || newest?.kind === 'pledge'}
        {#key newest}
          <b class="coin">
            <QuestIcon icon="coin" size="1.3rem" />{signedMoney(changeInTotal(newest))}
          </b>
        {/key}
      {/if}
    </span>
    <p>
      <QuestIcon icon="pig" size="1.7rem" />
      <small>
        {isDemo ? 'Emergency fund' : 'Your savings'} <b>{money(saved)}</b>
        {#if accounts.pledged > 0}+ {money(accounts.pledged)} pledged{/if}
      </small>
    </p>
  </div>
  <div class="saves">
    {#each BOOSTS as boost (boost)}
      {const { raises, icon } = $derived(boostText()[boost])}
      {const amount = $derived(shortMoney(BOOST_CENTS[boost]))}
      <button
        class="button go"
        aria-label={isDemo
          ? `Save ${amount} for emergency fund. Bonus: ${raises}`
          : `Pledge ${amount} for your savings. Bonus: ${raises}`}
        onclick={() => quest.save(BOOST_CENTS[boost], boost)}
      >
        <span>{action}</span>
        {amount.replace('\u00a0', ' ')}
        <span class="bonus"><QuestIcon {icon} size="0.95rem" />{raises}</span>
      </button>
    {/each}
    <button class="button" onclick={() => (isAsking = true)}>
      <QuestIcon icon="coin" size="1.5rem" /><span>Any amount</span>
    </button>
  </div>
</section>
{#if isAsking}
  <AmountDialog
    title={isDemo ? 'Save any amount' : 'Pledge any amount'}
    {action}
    write={(cents) => quest.bank.transfer(cents)}
    onclose={() => (isAsking = false)}
  />
{/if}

<style>
  .flow,
  p,
  .coin,
  .bonus {
    display: flex;
    align-items: center;
  }
  .flow {
    justify-content: space-between;
    padding: 0 0.2rem 0.3rem;
  }
  p {
    gap: 0.3rem;
    line-height: 1.1;
  }
  small b {
    display: block;
    color: var(--text);
    font-size: 0.9rem;
  }
  .flow > span {
    position: relative;
  }
  .coin {
    position: absolute;
    top: 0;
    left: -2rem;
    padding: 0.1rem 0.4rem 0.1rem 0.1rem;
    border: 2px solid;
    border-radius: 1rem;
    background: #fff;
    color: var(--gain);
    white-space: nowrap;
    opacity: 0;
    animation: move 1.1s ease-in-out;
  }
  .saves {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 0.25rem;
  }
  button.button {
    flex-direction: column;
    gap: 0.1rem;
    padding: 0.3rem 0 0.4rem;
    border: 2px solid #2b2140;
    font-size: 1.1rem;
    overflow-wrap: anywhere;
  }
  button.go {
    box-shadow: inset 0 -0.2em #d98400;
  }
  button span {
    font:
      700 max(12px, 0.72rem) / 1.05 system-ui,
      sans-serif;
  }
  button .bonus {
    flex-direction: column;
    font-weight: 500;
  }
  @keyframes move {
    0% {
      transform: translateX(-5rem) scale(0.6);
    }
    20%,
    75% {
      opacity: 1;
    }
    50% {
      transform: translateY(-0.5rem) scale(1.1);
    }
    100% {
      transform: translateX(2.6rem) scale(0.4);
    }
  }
  /* Where there is room, the longest amount, such as R$ 0,50, stays on one line. */
  @media (min-width: 22.5em) {
    .saves {
      grid-template-columns: minmax(max-content, 1fr) repeat(4, minmax(0, 1fr));
    }
    button.button:first-child {
      padding-inline: 0.15rem;
    }
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    .flow {
      flex-wrap: wrap;
    }
    .saves {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
