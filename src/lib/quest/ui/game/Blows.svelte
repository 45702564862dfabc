<script lang="ts">
  import { untrack } from 'svelte';
  import { formatNumber } from '$lib/core/format';
  import { playNotes } from '$lib/device/sound';
  import { ZONE_ART } from '$lib/quest/art/zones';
  import { isOpen, zoneOf } from '$lib/quest/rules/world';
  import { BOOST_TEXT } from '$lib/quest/text';
  import Burst from '$lib/quest/ui/Burst.svelte';
  import { useQuest, type Moment } from '$lib/quest/ui/quest.svelte';
  import { SOUNDS } from '$lib/quest/ui/sounds';
  import ThingIcon from '$lib/quest/ui/ThingIcon.svelte';
  import { actorOf, bossAt } from './cast';
  import FoePicture from './FoePicture.svelte';

  const BANNER_MS = 2600;
  const quest = useQuest();
  /** A blow's effects outlast the beat, so the last few stay. */
  let recent = $state.raw<Moment[]>([]);
  let banner = $state.raw<{ title: string; text: string } | null>(null);

  function headlineOf({ before, levels = 0 }: Moment): typeof banner {
    const { adventure, means } = quest;
    if (levels > 0) return { title: `Level ${means.level}!`, text: 'Your savings did that' };
    if (adventure.stage > before.stage) {
      playNotes(SOUNDS.boss);
      const zone = zoneOf(adventure.stage);
      const isNewZone = zone > zoneOf(before.stage) && isOpen(adventure.stage, means.gear);
      const text = isNewZone ? `Onward to ${ZONE_ART[zone].name}` : bossAt(before.stage).name;
      return { title: 'Boss beaten!', text };
    }
    return adventure.rank > before.rank
      ? { title: `Mastery ${adventure.rank}`, text: 'A new rank' }
      : null;
  }

  $effect(() => {
    const { moment } = quest;
    if (!moment) return;
    untrack(() => {
      recent = [...recent.slice(-2), moment];
      banner = headlineOf(moment) ?? banner;
    });
  });

  $effect(() => {
    if (!banner) return;
    const timer = setTimeout(() => (banner = null), BANNER_MS);
    return () => clearTimeout(timer);
  });
</script>

{#each recent as moment (moment)}
  {const { blow, isCrit, wound, end, entry, before } = $derived(moment)}
  <div class="blow" aria-hidden="true">
    {#if end === 'won'}
      {const actor = $derived(actorOf(before, quest.means))}
      <div class={['fallen', actor.rank]}><FoePicture {actor} /></div>
    {/if}
    <div class="at-foe">
      {#if entry || end === 'won'}
        <Burst
          colours={entry ? ['#ffd23c'] : ['#fff']}
          count={entry ? 16 : 8}
          reach={entry ? 7 : 4}
        />
      {/if}
      <b class={{ isCrit }}>{formatNumber(blow)}{isCrit ? '!' : ''}</b>
    </div>
    <div class="at-hero">
      {#if wound}<b class="wound">−{formatNumber(wound)}</b>{/if}
      {#if entry}
        {const { thing, gives } = $derived(
          entry.boost ? BOOST_TEXT[entry.boost] : { thing: 'coin' as const, gives: 'Momentum!' }
        )}
        <b class="gift"><ThingIcon {thing} />{gives}</b>
      {/if}
    </div>
  </div>
{/each}
{#if banner}
  {#key banner}
    <p class="banner">
      <Burst colours={['#ffd23c', '#ff6b8a', '#5fd068', '#6cc6ff']} count={22} reach={11} />
      <b>{banner.title}</b>{banner.text}
    </p>
  {/key}
{/if}

<style>
  .blow,
  .blow > div,
  .blow b,
  .banner {
    position: absolute;
  }
  .blow {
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
  .blow b {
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
  .blow .isCrit {
    color: #ffd23c;
    font-size: 2rem;
  }
  .blow .wound {
    color: #ffa3ae;
    font-size: 1rem;
    animation-delay: 0.5s;
  }
  .blow .gift {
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
    text-align: center;
    white-space: nowrap;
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
