<script lang="ts">
  import { formatSigned } from '$lib/core/format';
  import { wholeMoney } from '$lib/core/money';
  import { EVENTS, POTS } from '$lib/quest/rules/life/assumptions';
  import Confetti from '$lib/quest/ui/Confetti.svelte';
  import FoePicture from '$lib/quest/ui/game/FoePicture.svelte';
  import Hero from '$lib/quest/ui/Hero.svelte';
  import Meter from '$lib/quest/ui/Meter.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import ZoneBackdrop from '$lib/quest/ui/ZoneBackdrop.svelte';
  import { eventText } from './event-text';
  import type { LifePlay } from './life-play.svelte';
  import { withoutCents, potText, verdictOf } from './life-text';

  let { play }: { play: LifePlay } = $props();

  const quest = useQuest();
  const { life } = $derived(play);
  const event = $derived(life.fate.events[life.years.length - 1]);
  const { kind, cents } = $derived(EVENTS[event]);
  const { foe, icon, zone } = $derived(eventText()[event]);
  const outcome = $derived(
    play.phase === 'outcome' ? life.outcomes.map(withoutCents).at(-1) : undefined
  );
  const verdict = $derived(outcome && verdictOf(life)[0]);
  /** The foe's health is its price, and the hero strikes with what was saved. */
  const hasPrice = $derived(['bill', 'treat', 'loan'].includes(kind));
  const blows = $derived(POTS.filter((pot) => hasPrice && outcome?.taken[pot]));
  const unpaid = $derived(outcome && verdict !== 'passed' ? outcome.borrowed : cents);
</script>

<section
  class={[verdict, { strikes: blows.length > 0 || verdict === 'won' }]}
  aria-label="The fight"
>
  <ZoneBackdrop {zone}>
    <div class="hero"><Hero look={quest.profile.look} gear={quest.traits.gear} /></div>
    <div class="foe">
      <FoePicture foe={{ name: foe[0], shape: foe[1], tint: foe[2], role: 'champion' }} />
      <span><QuestIcon {icon} size="100%" /></span>
    </div>
    <p class="plate row">
      <QuestIcon icon="umbrella" size="1.2rem" /><b>Fund {wholeMoney(life.pots.fund)}</b>
    </p>
    <div class="plate theirs">
      <b>{foe[0]}{hasPrice ? ` · ${wholeMoney(unpaid)}` : ''}</b>
      {#if hasPrice}<Meter label="Not paid" value={unpaid} max={cents} colour="#ff5d6c" />{/if}
    </div>
    <div aria-hidden="true">
      {#each blows as pot, at (pot)}
        <b class="blow" style:animation-delay="{at * 0.25}s">
          <QuestIcon icon={potText()[pot].icon} size="2rem" />{wholeMoney(outcome?.taken[pot] ?? 0)}
        </b>
      {/each}
      {#if verdict === 'won'}
        <div class="prize">
          <Confetti colours={['#ffd23c', '#ff6b8a', '#5fd068', '#6cc6ff']} count={20} reach={7} />
          <QuestIcon icon={kind === 'bill' ? 'crest' : icon} size="100%" />
        </div>
      {/if}
      {#if outcome?.joy}
        <b class="joy"><QuestIcon icon="heart" size="1.6rem" />{formatSigned(outcome.joy)}</b>
      {/if}
    </div>
  </ZoneBackdrop>
</section>

<style>
  .hero,
  .foe,
  span,
  .plate,
  .blow,
  .joy,
  .prize {
    position: absolute;
  }
  .hero {
    bottom: 7%;
    left: 9%;
    width: 32%;
  }
  .foe {
    right: 7%;
    bottom: 7%;
    width: 35%;
    transform-origin: bottom;
    animation: enter 0.6s var(--spring);
  }
  span {
    bottom: 0;
    left: -28%;
    width: 42%;
    rotate: -10deg;
  }
  .plate {
    top: 0.35rem;
    left: 0.35rem;
    max-width: 44%;
    padding: 0.2rem 0.4rem;
    border-radius: 0.6rem;
    background: #fffffff0;
    font-size: max(12px, 0.75rem);
  }
  .theirs {
    right: 0.35rem;
    left: auto;
    max-width: 50%;
    background: #ffd23c;
  }
  .blow,
  .joy {
    display: flex;
    align-items: center;
    padding: 0.1rem 0.4rem;
    border: 2px solid;
    border-radius: 1rem;
    background: #fff;
  }
  .blow {
    top: 45%;
    left: 22%;
    opacity: 0;
    animation: throw 0.7s ease-in;
  }
  .joy {
    top: 30%;
    left: 38%;
    font-size: 1.2rem;
    animation: pop-in 0.4s 0.8s var(--spring) backwards;
  }
  .prize {
    right: 13%;
    bottom: 16%;
    width: 22%;
    animation: pop-in 0.5s 0.7s var(--spring) backwards;
  }
  .prize :global(i) {
    animation-delay: 0.7s;
  }
  .strikes .hero {
    animation: strike 0.6s;
  }
  .won .foe {
    opacity: 0;
    animation: fall 0.45s 0.5s backwards;
  }
  .passed .foe {
    opacity: 0;
    animation: leave 0.9s ease-in;
  }
  .hurt .foe {
    animation: attack 0.45s 0.55s;
  }
  .hurt .hero {
    rotate: -10deg;
    transition: rotate 0.2s 0.75s;
  }
  @keyframes enter {
    from {
      transform: translateX(150%);
    }
  }
  @keyframes leave {
    from {
      opacity: 1;
    }
    to {
      opacity: 1;
      transform: translateX(170%);
    }
  }
  @keyframes strike {
    20% {
      transform: translateX(-8%);
    }
    70% {
      transform: translate(75%, -14%) rotate(12deg);
    }
  }
  @keyframes attack {
    50% {
      transform: translateX(-95%) rotate(-10deg);
    }
  }
  @keyframes throw {
    0%,
    85% {
      opacity: 1;
    }
    100% {
      transform: translate(130%, -20%) scale(1.2);
    }
  }
  @keyframes fall {
    from {
      opacity: 1;
    }
    to {
      transform: translate(70%, -50%) rotate(70deg) scale(0.4);
    }
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    .joy {
      top: auto;
      bottom: 4%;
    }
  }
</style>
