<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { explain } from '$lib/core/errors/explain';
  import { StoredState } from '$lib/device/stored-state.svelte';
  import { storageProblem } from '$lib/device/storage-problem';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import type { BankId } from '$lib/quest/bank/bank';
  import { onChangeElsewhere, shelfOf } from '$lib/quest/store/database';
  import { NO_SHELF, type SavedQuest, type Shelf } from '$lib/quest/store/profile';
  import ErrorScreen from '$lib/ui/ErrorScreen.svelte';
  import Onboarding from './Onboarding.svelte';
  import { Quest } from './quest.svelte';
  import Shell from './Shell.svelte';
  import './quest.css';

  /** Long enough to watch a lesson. */
  const IDLE_SECONDS = 50;
  const lastOpened = new StoredState<{ bank: BankId }>('quest.1', { bank: 'demo' });
  /** At a booth nothing stored is read, and nothing is written. */
  let isKept = $state(venue.policy.remembersPlayer);
  let quest = $state.raw<Quest | null>(null);
  let starting = $state<BankId | null>(null);
  let fault = $state('');

  const shelfFor = (bank: BankId): Shelf => (isKept ? shelfOf(bank) : NO_SHELF);

  function show(bank: BankId, saved: SavedQuest | null): void {
    [quest, starting] = saved ? [new Quest(bank, shelfFor(bank), saved), null] : [null, bank];
    quest?.catchUp();
    if (saved && isKept) lastOpened.update({ bank });
  }

  async function open(bank: BankId): Promise<void> {
    fault = '';
    try {
      show(isKept ? bank : 'demo', await shelfFor(bank).read());
    } catch (error) {
      fault = explain(storageProblem(error));
    }
  }

  async function replace(bank: BankId, saved: SavedQuest | null): Promise<void> {
    await shelfFor(bank).replace(saved);
    show(bank, saved);
  }

  async function followVisibility(): Promise<void> {
    const current = quest;
    if (!current) return;
    if (document.hidden) return current.change({});
    // If storage does not answer, what is on screen is still right, and the next save will say so.
    if (isKept && !(await current.refresh().catch(() => true))) return open(current.bank.id);
    current.catchUp();
  }

  $effect(() => onChangeElsewhere(() => document.hidden || void followVisibility()));

  void open(lastOpened.current.bank);
</script>

<svelte:document onvisibilitychange={followVisibility} />

{#if fault}
  <ErrorScreen title="Savings Quest cannot open its storage">
    {fault} Whatever you saved here is untouched.
    {#snippet actions()}
      <button class="button primary" onclick={() => open(lastOpened.current.bank)}>
        Try again
      </button>
      <button class="button" onclick={() => ((isKept = false), open('demo'))}>
        Play the demo without saving
      </button>
    {/snippet}
  </ErrorScreen>
{:else}
  <div class="quest">
    {#if quest}
      {#key quest}<Shell {quest} {isKept} onopen={open} onreplace={replace} />{/key}
    {:else if starting}
      {#key starting}<Onboarding
          bank={starting}
          {shelfFor}
          {isKept}
          onopen={open}
          onstart={replace}
        />{/key}
    {:else}
      <p class="unseen" role="status">Opening…</p>
    {/if}
  </div>
{/if}
<IdleReset onreset={() => goto(resolve('/'))} atLeastSeconds={quest ? IDLE_SECONDS : 0} />
