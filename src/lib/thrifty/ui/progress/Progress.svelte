<script lang="ts">
  import { onMount } from 'svelte';
  import { resolve } from '$app/paths';
  import { formatNumber } from '$lib/core/format';
  import { ACHIEVEMENTS } from '$lib/thrifty/progress/achievements';
  import { longestStreak, streakOn } from '$lib/thrifty/progress/daily';
  import { MOST_GAMES } from '$lib/thrifty/progress/progress';
  import { say } from '$lib/thrifty/subjects/words';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { launch } from '$lib/thrifty/ui/launch';
  import { freshPlan } from '$lib/thrifty/ui/plan';
  import { onEscape, takeFocus } from '$lib/ui/attachments';
  import CopyText from '$lib/ui/CopyText.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { BACK } from '$lib/ui/later-icons';
  import Achievements from './Achievements.svelte';
  import { progressCode } from './progress-code';
  import { playerProgress, today } from './player-progress.svelte';
  import Scores from './Scores.svelte';
  import Locker from './Locker.svelte';

  let { onback }: { onback: () => void } = $props();

  const { games, dailies, earned } = $derived(playerProgress.current);
  const ids = Object.keys(ACHIEVEMENTS);
  const figures = $derived([
    ['Games', `${formatNumber(games.length)}${games.length === MOST_GAMES ? '+' : ''}`],
    ['Streak', streakOn(dailies, today())],
    [/* @wc-context: streak */ 'Longest', longestStreak(dailies)],
    ['Earned', `${ids.filter((id) => id in earned).length}/${ids.length}`]
  ]);

  onMount(() => void playerProgress.catchUp());
</script>

<svelte:window onkeydown={onEscape(onback)} />

<div class="screen">
  <div class="page">
    <header>
      <button class="button icon" aria-label="Home" onclick={onback}><Icon d={BACK} /></button>
      <h1 tabindex="-1" {@attach takeFocus}>Your progress</h1>
    </header>
    {#if playerProgress.isUnsaved}
      <p class="problem" role="alert">
        Storage is full or refused, so this will be lost when the app closes. Copy the code below.
      </p>
    {/if}
    <div class="columns">
      <div>
        <dl>
          {#each figures as [name, value], at (at)}
            <div class="panel">
              <dt class="label">{name}</dt>
              <dd class="display">{value}</dd>
            </div>
          {/each}
        </dl>
        <section class="panel">
          <h2>Scores</h2>
          {#if games.length > 0}
            <Scores />
          {:else}
            <div class="empty">
              <div><Junie mood="sly" /></div>
              <p>{say('noGamesYet')}</p>
            </div>
            <button class="button go" onclick={() => launch(freshPlan())}>Play</button>
          {/if}
        </section>
        <section class="panel">
          <h2>Locker</h2>
          <p class="soft">Earned by play. They change how it looks, never a rule.</p>
          <Locker />
        </section>
      </div>
      <div>
        <section class="panel">
          <h2>Achievements</h2>
          <Achievements />
        </section>
        <section class="panel">
          <h2>Take it with you</h2>
          <p class="soft">
            An installed app cannot see what you did in the browser. Copy this code, and paste it in
            the app under “Menu”, then “Open a link”.
          </p>
          <CopyText label="Your progress code" text={progressCode()} action="Copy code" />
          <a class="button" href={resolve('/admin/#during')}>Back up to a file</a>
        </section>
      </div>
    </div>
  </div>
</div>

<style>
  .page,
  .columns,
  .columns > div,
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0.7rem;
  }
  .page {
    max-width: 54rem;
    margin: auto;
    padding: 0.6rem 0.75rem 1.5rem;
  }
  .columns {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 20rem), 1fr));
  }
  header,
  .empty {
    display: flex;
    align-items: center;
    gap: 0.8rem;
  }
  .empty div {
    flex: 0 0 5rem;
  }
  h1 {
    font-size: min(1.8rem, 11vw);
  }
  section {
    padding: 0.8rem;
  }
  h2 {
    font-size: 1.25rem;
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.35rem;
  }
  dl div {
    flex: 1;
    padding: 0.5rem 0 0.3rem;
    text-align: center;
  }
  dd {
    font-size: 1.5rem;
  }
</style>
