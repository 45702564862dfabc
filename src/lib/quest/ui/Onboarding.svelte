<script lang="ts">
  import { untrack } from 'svelte';
  import { locale } from '$lib/core/language';
  import { CURRENCIES, type Currency } from '$lib/core/money';
  import { newId } from '$lib/device/identity';
  import { persistence } from '$lib/device/persistence.svelte';
  import { LOOKS } from '$lib/quest/art/hero';
  import type { BankId } from '$lib/quest/bank/bank';
  import { demoOpening } from '$lib/quest/bank/demo-bank';
  import { balanceEntry } from '$lib/quest/bank/own-savings';
  import { NEW_ADVENTURE } from '$lib/quest/rules/fight';
  import { FIRST_AGE, LAST_AGE } from '$lib/quest/rules/life/assumptions';
  import { DEFAULT_PLAN } from '$lib/quest/rules/tuning';
  import type { SavedQuest, QuestStore } from '$lib/quest/store/profile';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import { bankNames, thisMonth } from '$lib/quest/text';
  import { takeFocus } from '$lib/ui/attachments';
  import { holdBack } from '$lib/ui/back-step';
  import Choice from '$lib/ui/Choice.svelte';
  import LanguageSwitch from '$lib/ui/LanguageSwitch.svelte';
  import Forecast from './curve/Forecast.svelte';
  import { explainFailure } from './explain-failure';
  import Hero from './Hero.svelte';
  import AmountForm from './money/AmountForm.svelte';
  import RestoreBackup from './money/RestoreBackup.svelte';
  import OnboardingPicture from './OnboardingPicture.svelte';
  import QuestIcon from './QuestIcon.svelte';
  import TopBar from './TopBar.svelte';

  interface Props {
    bank: BankId;
    /** The monthly amount to start from, if the player brought one. */
    monthly: number | null;
    currency: Currency;
    isStored: boolean;
    storeFor: (bank: BankId) => QuestStore;
    onopen: (bank: BankId) => unknown;
    onstart: (bank: BankId, saved: SavedQuest, notice?: string) => Promise<void>;
  }

  let {
    bank,
    monthly,
    currency = $bindable(),
    isStored,
    storeFor,
    onopen,
    onstart
  }: Props = $props();

  const headings = $derived([
    'Save money. Grow a hero.',
    isStored ? 'Pretend money or your own?' : 'Play with pretend money',
    bank === 'demo' ? 'A life in three minutes' : 'Make your savings plan'
  ]);
  const lifeRules = $derived([
    ['coin', 'Each year, split your spare money between living and four ways to save.'],
    ['storm', 'Then life happens, and your hero meets it with what you saved.'],
    ['heart', 'Joy counts as well as money, so hoarding will not win.']
  ] as const);
  const currencyNames = $derived(new Intl.DisplayNames(locale(), { type: 'currency' }));
  let step = $state(0);
  let look = $state(0);
  let balance = $state(0);
  let typedBalance = $state('');
  let plan = $state.raw({
    ...DEFAULT_PLAN,
    monthly: untrack(() => monthly) ?? DEFAULT_PLAN.monthly
  });
  let problem = $state('');
  /** A bank whose quest exists is opened, never started again. */
  const existing = $derived(
    storeFor(bank)
      .read()
      .catch(() => null)
  );

  $effect(() => (step > 0 ? holdBack(() => step--) : undefined));

  async function start(): Promise<void> {
    try {
      if (await storeFor(bank).read()) return void onopen(bank);
      const ownOpening = balance > 0 ? [balanceEntry(balance, 0, today())] : [];
      const journey = { adventure: NEW_ADVENTURE, playedTo: Date.now() };
      if (bank === 'own') void persistence.request();
      await onstart(bank, {
        profile: { id: newId(), currency, look, plan, products: [], lessons: [], journey },
        ledger: bank === 'demo' ? [demoOpening(today())] : ownOpening
      });
    } catch (error) {
      problem = explainFailure(error);
    }
  }
</script>

{#snippet currencyChoice()}
  <label class="row">
    <span>Currency</span>
    <select class="field grow" bind:value={currency}>
      {#each CURRENCIES as code (code)}<option value={code}>{currencyNames.of(code)}</option>{/each}
    </select>
  </label>
{/snippet}

<TopBar>Step {step + 1} of 3</TopBar>
{#key step}
  <main>
    <div class="stack step">
      <div class="row">
        <h2 class="grow" tabindex="-1" {@attach takeFocus}>{headings[step]}</h2>
        {#if step === 0}<LanguageSwitch />{/if}
      </div>
      {#if step === 0}
        <OnboardingPicture {look} />
        <p>Your hero fights all day, but only your savings win new levels and gear.</p>
        <fieldset class="row">
          <legend class="label">Choose your hero</legend>
          {#each LOOKS as { name }, at (name)}
            <label class={['card', { chosen: at === look }]}>
              <input type="radio" name="look" aria-label={name} bind:group={look} value={at} />
              <Hero look={at} gear={0} /><b>{name}</b>
            </label>
          {/each}
        </fieldset>
        <button class="button go" onclick={() => step++}>Next</button>
      {:else if step === 1}
        {#if isStored}
          <Choice
            legend="Which bank?"
            hideLegend
            options={bankNames()}
            value={bank}
            onchange={(id) => (bank = id)}
          />
        {/if}
        <OnboardingPicture {look} icon={bank === 'demo' ? 'bank' : 'pig'} />
        {#await existing then saved}
          {#if saved}
            <p>You already have a quest here.</p>
            <button class="button go" onclick={() => onopen(bank)}>Open it</button>
          {:else if bank === 'demo'}
            <p>
              The demo bank gives you pretend money to save and to spend. You play from {FIRST_AGE} to
              {LAST_AGE}, a year a turn.
            </p>
            {@render currencyChoice()}
            <button class="button go" onclick={() => step++}>Next</button>
          {:else}
            <p>
              Type in what you have saved so far. The app only keeps a record on this device, and
              never moves money.
            </p>
            {@render currencyChoice()}
            <AmountForm
              label="Your savings today"
              action="Next"
              ifEmpty={0}
              bind:typed={typedBalance}
              onamount={(cents) => ([balance, step] = [cents, 2])}
            />
            <RestoreBackup onrestore={(restored, notice) => onstart('own', restored, notice)} />
          {/if}
        {/await}
      {:else}
        {#if bank === 'demo'}
          <ul class="card">
            {#each lifeRules as [icon, rule] (icon)}<li class="row">
                <QuestIcon {icon} />{rule}
              </li>{/each}
          </ul>
          <small>Its numbers are made up. It promises no return, and is not advice.</small>
        {:else}
          <section class="card" aria-label="Your plan">
            <Forecast
              {balance}
              {plan}
              month={thisMonth()}
              onplan={(changed) => (plan = changed)}
              isBrief
            />
          </section>
        {/if}
        {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
        <button class="button go" onclick={start}>Start the quest</button>
      {/if}
      {#if step > 0}<button class="button back" onclick={() => step--}>Back</button>{/if}
    </div>
  </main>
{/key}

<style>
  main {
    display: grid;
    flex: 1;
    min-height: 0;
    padding: 0.75rem 0.75rem max(0.5rem, env(safe-area-inset-bottom));
    overflow: hidden auto;
  }
  .step {
    width: min(100%, 27rem);
    margin: auto;
    animation: rise-in 0.25s;
  }
  h2 {
    font-size: 1.5rem;
    text-align: center;
  }
  .row > :global(.icon) {
    flex: none;
  }
  fieldset {
    min-width: 0;
    padding: 0;
    border: 0;
  }
  legend {
    margin-bottom: 0.4rem;
  }
  label.card {
    position: relative;
    flex: 1;
    gap: 0.1rem;
    padding: 0.2rem;
    font-size: 0.85rem;
    text-align: center;
  }
  label.chosen {
    border-color: var(--primary);
    box-shadow: 0 0 0 2px var(--primary);
  }
  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .go {
    position: sticky;
    bottom: 0;
    z-index: 1;
    font-size: 1.2rem;
  }
  .back {
    margin-top: -0.4rem;
    border: 0;
    background: none;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    label.card {
      flex-basis: 40%;
    }
  }
</style>
