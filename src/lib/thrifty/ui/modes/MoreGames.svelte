<script lang="ts">
  import { formatNumber } from '$lib/core/format';
  import { OTHER_GAMES } from '$lib/event/games';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import type { Mode } from '$lib/thrifty/rules/constants';
  import { playsWithAssist } from '$lib/thrifty/ui/assist';
  import { launch } from '$lib/thrifty/ui/launch';
  import { freshPlan } from '$lib/thrifty/ui/plan';
  import { playerProgress } from '$lib/thrifty/ui/progress/player-progress.svelte';
  import RivalDialog from '$lib/thrifty/ui/showdown/RivalDialog.svelte';
  import PrizeNote from '$lib/thrifty/ui/title/PrizeNote.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import GameCard from './GameCard.svelte';
  import ModePicture from './ModePicture.svelte';
  import { moreModes, offeredOtherGames } from './offered';
  import OtherGamePicture from './OtherGamePicture.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const TONES: Record<string, string> = {
    arcade: '#7a3cf0',
    coop: '#0b9e9a',
    survival: '#c2410c',
    eco: '#15803d',
    perfect: '#a16207',
    pistol: '#3b6ea8',
    premium: '#a21caf',
    riskbag: '#3a0d4f',
    quest: '#58b9f5'
  };

  const isChallenge = (mode: Mode): boolean => mode !== 'arcade' && mode !== 'coop';
  let isChoosingRival = $state(false);
  const modes = $derived(moreModes());
  const challenges = $derived(modes.filter(isChallenge));
</script>

{#snippet modeCard(mode: Mode)}
  {const rules = $derived(rulesAt(venue.settings, playsWithAssist(), mode))}
  {const best = $derived(venue.policy.remembersPlayer && playerProgress.current.bests[rules.id])}
  <GameCard
    name={MODE_TEXT[mode].name}
    pitch={MODE_TEXT[mode].rule(rules)}
    note={best ? `Your best ${formatNumber(best.score)}` : ''}
    tone={TONES[mode]}
    onclick={() => launch(freshPlan(mode))}
  >
    <ModePicture {rules} />
  </GameCard>
{/snippet}

<Dialog title="More games" {onclose} wide>
  <div>
    {#if modes.length > 0}<PrizeNote mode={modes[0]} onlyWarns />{/if}
    <ul>
      {#if venue.policy.offers('showdown')}
        <GameCard
          name="Showdown for two"
          pitch="Face a friend on this screen, or a recording of their match."
          tone="#b91c3c"
          onclick={() => (isChoosingRival = true)}
        >
          <ModePicture rules={rulesAt(venue.settings, false, 'showdown')} />
        </GameCard>
      {/if}
      {#each modes.filter((mode) => !isChallenge(mode)) as mode (mode)}{@render modeCard(
          mode
        )}{/each}
      {#each offeredOtherGames() as game (game)}
        {const { name, pitch, path } = $derived(OTHER_GAMES[game])}
        <GameCard {name} {pitch} tone={TONES[game]} {path}>
          <OtherGamePicture {game} />
        </GameCard>
      {/each}
    </ul>
    {#if challenges.length > 0}
      <h3 class="label">Challenges</h3>
      <ul>
        {#each challenges as mode (mode)}{@render modeCard(mode)}{/each}
      </ul>
    {/if}
  </div>
</Dialog>
{#if isChoosingRival}<RivalDialog onclose={() => (isChoosingRival = false)} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.45rem;
  }
  /* With an odd number in two columns, the first card is the wide one. */
  @media (max-width: 480px) {
    ul > :global(:first-child:nth-last-child(odd)) {
      flex-basis: 100%;
    }
  }
</style>
