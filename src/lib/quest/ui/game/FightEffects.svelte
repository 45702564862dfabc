<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber } from '$lib/core/format';
  import { playNotes } from '$lib/device/sound';
  import { companionsAt } from '$lib/quest/rules/companions';
  import { isStageOpen, zoneOf } from '$lib/quest/rules/world';
  import { boostText } from '$lib/quest/text';
  import Confetti from '$lib/quest/ui/Confetti.svelte';
  import { useQuest, type ShownBeat } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import { SOUNDS } from '$lib/quest/ui/sounds';
  import { companionAt, foeAppearanceOf, bossAppearanceAt } from './foe-appearance';
  import FoePicture from './FoePicture.svelte';
  import { zoneName } from './names';

  const BANNER_MS = 2600;
  const quest = useQuest();
  /** A beat's effects last longer than the beat, so the last few stay on screen. */
  let recent = $state.raw<ShownBeat[]>([]);
  let banner = $state.raw<(() => { title: string; text: string }) | null>(null);

  function bannerFor({ before, entry, levelsGained = 0 }: ShownBeat): typeof banner {
    const { adventure, traits } = quest;
    if (levelsGained > 0)
      return () => ({
        title: `Level ${traits.level}!`,
        text: entry?.kind === 'pledge' ? 'Thanks to your pledge' : 'Thanks to your savings'
      });
    if (adventure.stage > before.stage) {
      playNotes(SOUNDS.boss);
      const zone = zoneOf(adventure.stage);
      const isNewZone = zone > zoneOf(before.stage) && isStageOpen(adventure.stage, traits.gear);
      const text = (): string =>
        isNewZone ? `Onward to ${zoneName(zone)}` : bossAppearanceAt(before.stage).name;
      return () => ({ title: 'Boss beaten!', text: text() });
    }
    const companions = companionsAt(adventure.wins);
    if (companions > companionsAt(before.wins))
      return () => ({ title: 'A new companion!', text: companionAt(companions - 1).name });
    return adventure.rank > before.rank
      ? () => ({ title: `Mastery ${adventure.rank}`, text: 'You reached a new rank' })
      : null;
  }

  $effect(() => {
    const { lastBeat } = quest;
    if (!lastBeat) return;
    untrack(() => {
      recent = [...recent.slice(-2), lastBeat];
      banner = bannerFor(lastBeat) ?? banner;
    });
  });

  $effect(() => {
    if (!banner) return;
    const timer = setTimeout(() => (banner = null), BANNER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#each recent as beat (beat)}
  {const { damageDealt, isCrit, damageTaken, outcome, entry, before } = $derived(beat)}
  <div class="effects" aria-hidden="true">
    {#if outcome === 'won'}
      {const foe = $derived(foeAppearanceOf(before, quest.traits))}
      <div class={['fallen', foe.role]}><FoePicture {foe} /></div>
    {/if}
    <div class="at-foe">
      {#if entry || outcome === 'won'}
        <Confetti
          colours={entry ? ['#ffd23c'] : ['#fff']}
          count={entry ? 16 : 8}
          reach={entry ? 7 : 4}
        />
      {/if}
      <b class={{ isCrit }}>{formatNumber(damageDealt)}{isCrit ? '!' : ''}</b>
    </div>
    <div class="at-hero">
      {#if damageTaken}<b class="damage-taken">−{formatNumber(damageTaken)}</b>{/if}
      {#if entry}
        {const { icon, gives } = $derived(
          beat.boost ? boostText()[beat.boost] : { icon: 'coin' as const, gives: 'Momentum!' }
        )}
        <b class="boost"><QuestIcon {icon} />{gives}</b>
      {/if}
    </div>
  </div>
{/each}
{#if banner}
  {#key banner}
    <p class="banner">
      <Confetti colours={['#ffd23c', '#ff6b8a', '#5fd068', '#6cc6ff']} count={22} reach={11} />
      <b>{banner().title}</b>{banner().text}
    </p>
  {/key}
{/if}

<style>
  .effects,
  .effects > div,
  .effects b,
  .banner {
    position: absolute;
    pointer-events: none;
  }
  .effects {
    inset: 0;
  }
  .at-foe {
    top: 55%;
    left: 73%;
  }
  .at-hero {
    top: 50%;
    left: 25%;
  }
  .effects b {
    bottom: 0;
    display: flex;
    align-items: center;
    color: #fff;
    font-size: 1.3rem;
    white-space: nowrap;
    text-shadow:
      0 2px #2b2140,
      0 -2px #2b2140,
      2px 0 #2b2140,
      -2px 0 #2b2140;
    opacity: 0;
    animation: float 0.8s 0.2s ease-out;
  }
  :global([data-pose]) .effects:last-of-type b {
    opacity: 1;
  }
  .effects .isCrit {
    color: #ffd23c;
    font-size: 2rem;
  }
  .effects .damage-taken {
    color: #ffa3ae;
    font-size: 1rem;
    animation-delay: 0.5s;
  }
  .effects .boost {
    font-size: 1rem;
    animation: float 1.3s ease-out;
  }
  .fallen {
    right: 14%;
    bottom: 11%;
    width: 26%;
    opacity: 0;
    animation: fall 0.45s 0.2s backwards;
  }
  .fallen:not(.minion) {
    right: 8%;
    width: 36%;
  }
  .banner {
    top: 20%;
    left: 50%;
    padding: 0.3rem 0.9rem;
    border: 2px solid;
    border-radius: 0.8rem;
    background: #ffd23c;
    font-size: 0.8rem;
    width: max-content;
    max-width: 94%;
    text-align: center;
    translate: -50%;
    animation: pop-in 0.35s var(--spring);
  }
  .banner b {
    display: block;
    font-size: 1.4rem;
  }
  @keyframes float {
    0% {
      opacity: 1;
      transform: translate(-50%, 0.5rem) scale(1.3);
    }
    70% {
      opacity: 1;
    }
    100% {
      transform: translate(-50%, -1.4rem);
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
</style>
