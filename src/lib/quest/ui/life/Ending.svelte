<script lang="ts">
  import { formatNumber, plural } from '$lib/core/format';
  import { wholeMoney } from '$lib/core/money';
  import { newId } from '$lib/device/identity';
  import { venue } from '$lib/event/venue.svelte';
  import { demoOpening, stepsIn } from '$lib/quest/bank/demo-bank';
  import { LAST_AGE, YEARS } from '$lib/quest/rules/life/assumptions';
  import { startedLate, whatMatteredMost } from '$lib/quest/rules/life/hindsight';
  import { moneyPoints, scoreOf } from '$lib/quest/rules/life/life';
  import { lifeAfter } from '$lib/quest/rules/life/replay';
  import { NEW_ADVENTURE } from '$lib/quest/rules/fight';
  import type { SavedQuest } from '$lib/quest/store/profile';
  import { today } from '$lib/quest/store/stored-ledger.svelte';
  import Confetti from '$lib/quest/ui/Confetti.svelte';
  import { explainFailure } from '$lib/quest/ui/explain-failure';
  import Hero from '$lib/quest/ui/Hero.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import { takeFocus } from '$lib/ui/attachments';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { hindsightText } from './hindsight-text';
  import type { LifePlay } from './life-play.svelte';
  import LifeCurve from './LifeCurve.svelte';
  import { planLink } from './plan-link';

  interface Props {
    play: LifePlay;
    /** Null where nothing is stored, so that the plan has to go to another device. */
    oncarry: ((monthly: number) => unknown) | null;
    onrestart: (saved: SavedQuest) => Promise<void>;
  }

  let { play, oncarry, onrestart }: Props = $props();

  const quest = useQuest();
  const { fate } = $derived(play.bank);
  /** What is moved after the last answer is no part of the life. */
  const steps = $derived.by(() => {
    const all = stepsIn(quest.ledger.accounts);
    return all.slice(0, all.findLastIndex((step) => 'answer' in step) + 1);
  });
  const life = $derived(lifeAfter(fate, steps));
  const monthly = $derived(
    Math.round(life.years.reduce((sum, year) => sum + year.monthly, 0) / YEARS / 100) * 100
  );
  const address = $derived(venue.settings?.publicAddress);
  let isHandingOver = $state(false);

  function liveAgain(): void {
    const journey = { adventure: NEW_ADVENTURE, playedTo: Date.now() };
    const { currency, look, plan } = quest.profile;
    onrestart({
      profile: { id: newId(), currency, look, plan, products: [], lessons: [], journey },
      ledger: [demoOpening(today())]
    }).catch((error) => (quest.notice = { text: explainFailure(error), isProblem: true }));
  }
</script>

<section class="card" aria-label="Your life">
  <div class="stack">
    <header class="row">
      <div class="hero"><Hero look={quest.profile.look} gear={quest.traits.gear} /></div>
      <div class="grow">
        <h2 tabindex="-1" {@attach takeFocus}>You are {LAST_AGE}!</h2>
        <b>{plural(scoreOf(life), ['# point', '# points'])}</b>
        <small>{formatNumber(life.joy)} for joy, {formatNumber(moneyPoints(life))} for money</small>
      </div>
      <Confetti colours={['#ffd23c', '#ff6b8a', '#5fd068', '#6cc6ff']} count={30} reach={11} />
    </header>
    <LifeCurve {life} late={startedLate(fate, steps)} />
  </div>
  <div class="stack">
    {#if life.loanSaving > 0}
      <small>
        Your Bausparer’s loan saves you {wholeMoney(life.loanSaving)} in interest. Your points include
        that.
      </small>
    {/if}
    <p>{hindsightText(life, whatMatteredMost(fate, steps))}</p>
    {#if monthly > 0}
      <button
        class="button go"
        onclick={() => (oncarry ? oncarry(monthly) : (isHandingOver = true))}
      >
        Take {wholeMoney(monthly)} a month to My savings
      </button>
    {/if}
    <button class="button" onclick={liveAgain}>Live another life</button>
    <small>This was one made-up life. It promises no return, and is not advice.</small>
  </div>
</section>
{#if isHandingOver}
  <Dialog title="Take your plan with you" onclose={() => (isHandingOver = false)}>
    <p>
      <span>
        In this life you saved {wholeMoney(monthly)} a month on average. Nothing is kept on this device.
      </span>
      {address
        ? 'Scan the code to start My savings on your own phone with that plan.'
        : 'Open Savings Quest on your own phone, choose My savings, and set that amount.'}
    </p>
    {#if address}
      {const link = $derived(planLink(address, monthly))}
      {#await import('$lib/ui/QrCode.svelte') then { default: QrCode }}
        <QrCode text={link} label="QR code for {link}" />
      {/await}
    {/if}
  </Dialog>
{/if}

<style>
  section.card {
    gap: 0.4rem;
    padding: 0.5rem;
  }
  div.stack {
    gap: 0.4rem;
  }
  @media (min-aspect-ratio: 6/5) {
    section.card {
      grid-template-columns: 3fr 2fr;
      align-items: center;
      gap: 1rem;
    }
  }
  header {
    position: relative;
    padding: 0.2rem 0.6rem;
    border: 2px solid #2b2140;
    border-radius: 0.8rem;
    background: radial-gradient(circle at 20%, #fffbe0, #ffc94f);
    contain: paint;
  }
  .hero {
    width: 5.2rem;
    animation: pop-in 0.6s var(--spring);
  }
  b {
    display: block;
    font-size: 1.8rem;
  }
  header small {
    color: inherit;
  }
  p {
    font-size: 0.9rem;
    line-height: 1.25;
  }
</style>
