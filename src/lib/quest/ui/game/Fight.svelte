<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { LOOKS } from '$lib/quest/art/hero';
  import { companionsAt } from '$lib/quest/rules/companions';
  import { foeOf } from '$lib/quest/rules/fight';
  import { BEAT_MS, PAUSE_BEATS } from '$lib/quest/rules/tuning';
  import Hero from '$lib/quest/ui/Hero.svelte';
  import Meter from '$lib/quest/ui/Meter.svelte';
  import { useQuest } from '$lib/quest/ui/quest.svelte';
  import QuestIcon from '$lib/quest/ui/QuestIcon.svelte';
  import ZoneBackdrop from '$lib/quest/ui/ZoneBackdrop.svelte';
  import { animateBeat } from './fight-animation';
  import FightEffects from './FightEffects.svelte';
  import { companionAt, foeAppearanceOf, zoneShown } from './foe-appearance';
  import FoePicture from './FoePicture.svelte';
  import { zoneName } from './names';

  const quest = useQuest();
  const { adventure, traits, stats, lastBeat } = $derived(quest);
  const { gear, level } = $derived(traits);
  const { look } = $derived(quest.profile);
  const zone = $derived(zoneShown(adventure, traits));
  const foe = $derived(foeAppearanceOf(adventure, traits));
  const foeHp = $derived(foeOf(adventure, traits).hp);
  const isResting = $derived(adventure.pause > PAUSE_BEATS.walk);
  const companions = $derived(companionsAt(adventure.wins));
  let visibility = $state(document.visibilityState);

  quest.lastBeat = null;
  quest.catchUp();

  $effect(() => {
    if (visibility === 'hidden') return;
    const timer = setInterval(() => quest.beat(), BEAT_MS);
    return () => clearInterval(timer);
  });
</script>

<svelte:document bind:visibilityState={visibility} />

<section
  aria-label="The fight"
  {@attach (section) => void (lastBeat && animateBeat(section, lastBeat))}
>
  <ZoneBackdrop {zone}>
    {#if traits.products.includes('bausparer')}<div class="fort">
        <QuestIcon icon="fort" size="100%" />
      </div>{/if}
    {#if companions > 0}<div class="companion">
        <FoePicture foe={companionAt(companions - 1)} />
      </div>{/if}
    <div class="fighters">
      <div class={['hero', { isDown: isResting && lastBeat?.outcome === 'lost' }]}>
        <div class="body"><Hero {look} {gear} /></div>
      </div>
      {#if isResting}
        <div class="foe"><QuestIcon icon="tent" size="100%" /></div>
      {:else}
        {#key `${adventure.wins} ${foe.name}`}
          <div class={['foe', foe.role]}><div class="body"><FoePicture {foe} /></div></div>
        {/key}
      {/if}
      <FightEffects />
    </div>
    <div class="plates">
      <div class="plate">
        <b>{LOOKS[look].name} · Lv {level}</b>
        <Meter
          label="Hero’s health"
          value={stats.hp - adventure.harm}
          max={stats.hp}
          colour="#3ecf6b"
        />
      </div>
      <div class={['plate', !isResting && foe.role]}>
        {#if isResting}
          <b>{lastBeat?.outcome === 'lost' ? 'Knocked out. No money lost.' : 'Resting at camp'}</b>
        {:else}
          <b>{foe.name}</b>
          <Meter
            label="Foe’s health, out of {formatNumber(foeHp)} HP"
            value={foeHp - adventure.dealt}
            max={foeHp}
            colour="#ff5d6c"
          />
        {/if}
      </div>
    </div>
    <b class="zone">{zoneName(zone)}</b>
  </ZoneBackdrop>
</section>

<style>
  .fighters {
    position: absolute;
    inset: 0;
  }
  .hero,
  .foe,
  .fort {
    position: absolute;
    bottom: 11%;
  }
  .hero {
    left: 11%;
    width: 33%;
    transform-origin: 50% 90%;
    transition: transform 0.4s 0.5s;
  }
  .isDown {
    transform: rotate(-80deg) translateY(25%);
  }
  .fort {
    bottom: 27%;
    left: 1%;
    width: 20%;
  }
  .foe {
    right: 14%;
    width: 26%;
    animation: enter 0.45s 0.5s ease-out backwards;
  }
  .foe.champion {
    right: 11%;
    width: 32%;
  }
  .foe.boss {
    right: 6%;
    width: 41%;
  }
  .body {
    transform-origin: bottom;
    will-change: transform;
  }
  :global([data-pose='strike']) .hero .body {
    transform: translateX(36%) rotate(14deg);
  }
  .companion {
    position: absolute;
    bottom: 15%;
    left: 2%;
    width: 12%;
    scale: -1 1;
  }
  .plates {
    position: absolute;
    inset: 0.35rem 0.35rem auto;
    display: flex;
    align-items: start;
    justify-content: space-between;
    gap: 0.35rem;
  }
  .plate,
  .zone {
    padding: 0.2rem 0.4rem 0.25rem;
    border-radius: 0.6rem;
    background: #fffffff0;
    font-size: 0.75rem;
  }
  .plate {
    min-width: 38%;
  }
  .plate.boss {
    background: #ffd23c;
  }
  .zone {
    position: absolute;
    bottom: 0.25rem;
    left: 0.35rem;
    padding-block: 0.15rem 0.05rem;
  }
  @keyframes enter {
    from {
      transform: translateX(170%);
    }
  }
</style>
