<script lang="ts" module>
  import { StoredState } from '$lib/device/stored-state.svelte';

  // It listens for as long as the page lives, so there is one for all visits.
  const lastOpened = new StoredState<{ bank: BankId }>('quest.1', { bank: 'demo' });
</script>

<script lang="ts">
  import { afterNavigate, goto, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { currencyFor, followCurrency } from '$lib/core/money';
  import { explain } from '$lib/quest/ui/explain';
  import { storageProblem } from '$lib/device/storage-problem';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import type { BankId } from '$lib/quest/bank/bank';
  import { onChangeElsewhere, questStoreOf } from '$lib/quest/store/database';
  import { currencyOf, NO_STORE, type SavedQuest, type QuestStore } from '$lib/quest/store/profile';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import { monthlyInLink } from './life/plan-link';
  import Onboarding from './Onboarding.svelte';
  import { Quest } from './quest.svelte';
  import QuestTabs from './QuestTabs.svelte';
  import './quest.css';

  /** Long enough to watch a lesson. */
  const IDLE_SECONDS = 50;
  /** At a booth nothing stored is read, and nothing is written. */
  let isStored = $state(venue.policy.remembersPlayer);
  let quest = $state.raw<Quest | null>(null);
  let bankToSetUp = $state<BankId | null>(null);
  let fault = $state('');
  /** A monthly amount on its way from the demo's life to My savings. */
  let carried = $state(monthlyInLink(location.hash));
  /** A new ledger starts from that of the last one on screen. */
  let currency = $state(currencyFor(navigator.language));
  followCurrency(() => currency);

  const storeFor = (bank: BankId): QuestStore => (isStored ? questStoreOf(bank) : NO_STORE);

  function show(bank: BankId, saved: SavedQuest | null): void {
    if (saved) currency = currencyOf(saved.profile);
    quest = saved && new Quest(bank, storeFor(bank), saved);
    bankToSetUp = saved ? null : bank;
    if (saved && (bank === 'demo' || saved.profile.plan.monthly === carried)) carried = null;
    quest?.catchUp();
    if (saved && isStored) lastOpened.update({ bank });
  }

  async function open(bank: BankId): Promise<void> {
    fault = '';
    try {
      show(isStored ? bank : 'demo', await storeFor(bank).read());
    } catch (error) {
      fault = explain(storageProblem(error));
    }
  }

  async function replace(bank: BankId, saved: SavedQuest | null, notice?: string): Promise<void> {
    await storeFor(bank).replace(saved);
    carried = null;
    show(bank, saved);
    if (quest && notice) quest.notice = { text: notice };
  }

  function carry(monthly: number): void {
    carried = monthly;
    void open('own');
  }

  async function storeOrRefresh(): Promise<void> {
    const current = quest;
    if (!current) return;
    if (document.hidden) return current.updateProfile({});
    // If storage does not answer, what is on screen is still right, and the next save will say so.
    if (isStored && !(await current.refresh().catch(() => true))) return open(current.bank.id);
    current.catchUp();
  }

  $effect(() => onChangeElsewhere(() => document.hidden || void storeOrRefresh()));

  // A reload must not offer a link's plan again.
  afterNavigate(() => location.hash && setTimeout(replaceState, 0, location.pathname, {}));

  void open(monthlyInLink(location.hash) === null ? lastOpened.current.bank : 'own');
</script>

<svelte:document onvisibilitychange={storeOrRefresh} />

{#if fault}
  <ErrorScreen title="Savings Quest cannot open its storage">
    {[fault, 'Nothing that you saved here has been changed.'].join(' ')}
    {#snippet actions()}
      <button class="button primary" onclick={() => open(lastOpened.current.bank)}>
        Try again
      </button>
      <button class="button" onclick={() => ((isStored = false), open('demo'))}>
        Play the demo without keeping it
      </button>
    {/snippet}
  </ErrorScreen>
{:else}
  <div class="quest">
    {#if quest}
      {#key quest}<QuestTabs
          {quest}
          {isStored}
          onopen={open}
          onreplace={replace}
          oncarry={carry}
          bind:carried
        />{/key}
    {:else if bankToSetUp}
      {#key bankToSetUp}<Onboarding
          bank={bankToSetUp}
          monthly={carried}
          bind:currency
          {storeFor}
          {isStored}
          onopen={open}
          onstart={replace}
        />{/key}
    {:else}
      <p class="unseen" role="status">Opening…</p>
    {/if}
  </div>
{/if}
<IdleReset onreset={() => goto(resolve('/'))} atLeastSeconds={quest ? IDLE_SECONDS : 0} />
