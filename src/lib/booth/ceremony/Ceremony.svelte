<script lang="ts">
  /* eslint-disable svelte/no-navigation-without-resolve -- Only the query changes. */
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { approval } from '$lib/booth/display/approval.svelte';
  import Confetti from '$lib/booth/display/Confetti.svelte';
  import Medal from '$lib/booth/display/Medal.svelte';
  import { ShownPrizes } from '$lib/booth/display/prizes.svelte';
  import Standings from '$lib/booth/display/Standings.svelte';
  import { finalNote } from '$lib/booth/display/wording';
  import { holdScreen } from '$lib/booth/kiosk/hold-screen';
  import { formatNumber } from '$lib/core/format';
  import { isolated, shownName } from '$lib/core/names';
  import { venue } from '$lib/event/venue.svelte';
  import { MEDALS } from '$lib/thrifty/ui/board/medals';
  import Junie from '$lib/thrifty/ui/Junie.svelte';
  import { howToClaim } from '$lib/thrifty/ui/prize-words';
  import AdminShortcut from '$lib/thrifty/ui/title/AdminShortcut.svelte';
  import Logo from '$lib/thrifty/ui/title/Logo.svelte';
  import Moment from './Moment.svelte';
  import { directionOf, stepsFor } from './steps';

  /** An empty id means the first prize that is closed. */
  let { prizeId }: { prizeId: string } = $props();

  const placeNames = $derived(['First place', 'Second place', 'Third place']);

  const prizes = new ShownPrizes();
  const prize = $derived(
    prizes.all.find(({ rules, isClosed }) => (prizeId ? rules.id === prizeId : isClosed))
  );
  const winners = $derived(approval.shown(prize?.rows ?? []));
  const drawn = $derived(approval.shown(prize?.drawn ?? []));
  const steps = $derived(stepsFor(winners, drawn));
  // It is kept in the address, so that a reload comes back to it.
  let stepId = $state(page.url.searchParams.get('step'));
  const step = $derived(steps.find(({ id }) => id === stepId) ?? steps[0]);
  const at = $derived(steps.indexOf(step));

  $effect(holdScreen);

  function move(by: number): void {
    if (!prize?.isClosed || !prizes.isRead || !steps[at + by]) return;
    stepId = steps[at + by].id;
    const url = new URL(location.href);
    url.searchParams.set('step', stepId);
    void goto(url, { replaceState: true, keepFocus: true });
  }

  function onKey(event: KeyboardEvent): void {
    const by = directionOf(event.key);
    if (by === 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    // A key that is held must not give the winners away.
    if (!event.repeat) move(by);
  }
</script>

<svelte:window onkeydown={onKey} />

<div class="screen">
  {#if !prizes.isRead}
    <p class="soft">Loading…</p>
  {:else if !prize?.isClosed}
    <section>
      <h1 class="title">
        {prize ? 'The winners are not decided yet.' : 'There is no such prize.'}
      </h1>
      <p class="soft">Press Escape for the admin. A prize has its ceremony once it is closed.</p>
      <div class="logo"><Logo /><AdminShortcut /></div>
    </section>
  {:else}
    {#if step.kind === 'draw' || step.kind === 'closing' || step.id === 'place-1'}<Confetti />{/if}
    <div
      class="stage"
      style:--medal={'row' in step ? (MEDALS[step.row.place - 1] ?? 'var(--glow)') : undefined}
    >
      {#key step.id}
        <section class={step.kind} aria-label="Ceremony">
          {#if step.kind === 'opening'}
            <div class="logo"><Logo /><AdminShortcut /></div>
            <h2 class="title"><bdi>{prize.rules.name}</bdi></h2>
            <p class="display lead">
              {steps.length > 2 ? 'And the winners are…' : 'Nobody has won this prize.'}
            </p>
            <p class="soft">Press Space, use your clicker, or tap to go on.</p>
          {:else if step.kind === 'drumRoll'}
            <div class="medal drum"><Medal>?</Medal></div>
            <h2 class="title">And now the draw</h2>
            <p class="display lead">The lucky ticket belongs to…</p>
          {:else if 'row' in step}
            {const { place, run } = $derived(step.row)}
            {#if step.kind === 'draw'}
              <div class="cat"><Junie mood="thrilled" /></div>
              <h2 class="lead">Winner of the draw</h2>
            {:else}
              <div class="medal"><Medal>{place}</Medal></div>
              <h2 class="lead">{placeNames[place - 1] ?? `Place ${place}`}</h2>
            {/if}
            <b class="name" style:--letters={Math.max(7, run.name.length)}>
              <bdi>{shownName(run.name)}</bdi>
            </b>
            {#if step.kind === 'place' && prize.hadFinal}
              <p class="display lead">Qualified with {formatNumber(run.score)}</p>
            {:else if step.kind === 'place'}
              <b class="score">{formatNumber(run.score)}</b>
            {/if}
          {:else}
            <header>
              <h2 class="title">Well played, everyone!</h2>
              <p class="display lead"><bdi>{prize.rules.name}</bdi></p>
            </header>
            <Standings slide={{ title: prize.rules.name, rows: winners, isFinal: true }} />
            {#each drawn as { run } (run.id)}
              <p class="display lead">{isolated(shownName(run.name))} wins the draw.</p>
            {/each}
            <p>{prize.hadFinal ? finalNote() : ''} <bdi>{howToClaim(venue.settings)}</bdi></p>
          {/if}
        </section>
      {/key}
      {#if step.kind === 'place'}<Moment runId={step.row.run.id} />{/if}
    </div>
    <button class="back" aria-label="Previous step" onclick={() => move(-1)}></button>
    <button class="on" aria-label="Next step" onclick={() => move(1)}></button>
    <div class="dots" aria-hidden="true">
      {#each steps as { id }, index (id)}<i class={{ isReached: index <= at }}></i>{/each}
    </div>
  {/if}
</div>

<style>
  .screen {
    --moment: 50vh;
    --width: 92vw;
    --medal: var(--gold);
    display: grid;
    place-items: center;
    overflow: hidden;
    text-align: center;
    user-select: none;
  }
  .stage {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 1rem 3rem;
  }
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-items: center;
    gap: 0.5rem;
    width: var(--width);
    overflow-wrap: anywhere;
    animation: rise-in 0.5s;
  }
  .opening,
  .drumRoll,
  .draw {
    gap: 1.5rem;
  }
  .closing {
    grid-template-rows: auto minmax(0, 1fr) auto;
    justify-items: stretch;
    gap: 1rem;
    height: min(86vh, 130vw);
  }
  .logo {
    position: relative;
    z-index: 2;
  }
  .title {
    color: var(--gold);
    font-size: min(4.4rem, 10vw);
  }
  .lead {
    color: var(--glow);
    font-size: min(2.6rem, 6.5vw);
  }
  .medal {
    font-size: min(5rem, 12vw);
    animation: pop-in 0.6s var(--spring);
  }
  .drum {
    font-size: 7rem;
    animation: throb 0.6s infinite alternate;
  }
  .cat {
    width: 11rem;
  }
  .name {
    font-size: min(8rem, 10vh + 2vw, var(--width) * 1.4 / var(--letters));
    animation: pop-in 0.7s 0.5s var(--spring) backwards;
  }
  .score {
    color: var(--medal);
    font-size: min(5.5rem, 13vw);
    animation: rise-in 0.6s 1s backwards;
  }
  button {
    position: absolute;
    inset: 0 0 0 20%;
    border: 0;
    background: none;
    outline-offset: -0.4rem;
    -webkit-tap-highlight-color: transparent;
  }
  .back {
    inset: 0 auto 0 0;
    width: 20%;
  }
  .on {
    width: 80%;
  }
  button:focus-visible {
    outline-color: var(--line);
  }
  .dots {
    position: absolute;
    bottom: 0.6rem;
    display: flex;
    gap: 0.4rem;
  }
  .dots i {
    width: 0.4rem;
    height: 0.4rem;
    border-radius: 50%;
    background: var(--line);
  }
  .dots .isReached {
    background: var(--glow);
  }
  @media (min-aspect-ratio: 6/5) {
    .screen {
      --moment: 82vh;
      --width: 80vw;
    }
    .stage {
      flex-direction: row;
    }
    .place {
      --width: min(52vw, 92vw - 55vh - 3rem);
      gap: 1rem;
    }
  }
</style>
