<script lang="ts">
  import { formatList } from '$lib/core/format';
  import { untrack, type Snippet } from 'svelte';
  import type { Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/riskbag/ui/explain';
  import { isolated } from '$lib/core/names';
  import { keepAwake } from '$lib/device/wake-lock';
  import type { MatchClient } from '$lib/riskbag/client/match-client';
  import { store } from '$lib/riskbag/client/store.svelte';
  import { maySkip } from '$lib/riskbag/players/auto-play';
  import { overclockDraws } from '$lib/riskbag/rules/flow';
  import { moveProblem } from '$lib/riskbag/rules/legal';
  import { actingSeats, livingSeats, type Move } from '$lib/riskbag/rules/match';
  import { rulesOf } from '$lib/riskbag/rules/rules-of';
  import type { MatchView } from '$lib/riskbag/rules/view';
  import { createTeacher } from '$lib/riskbag/text/lessons';
  import { holdBack } from '$lib/ui/back-step';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE } from '$lib/ui/icons';
  import { HELP } from '$lib/ui/later-icons';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import Countdown from './Countdown.svelte';
  import Extra from './Extra.svelte';
  import { extras } from './extras.svelte';
  import Log from './Log.svelte';
  import MoveEffects from './MoveEffects.svelte';
  import { Presenter } from './presenter.svelte';
  import SeatTile from './SeatTile.svelte';
  import Turn from './Turn.svelte';

  interface Props {
    client: MatchClient;
    speed?: number;
    /** The ids of the players who have lost their connection. */
    offline?: string[];
    onmenu: () => void;
    /** Told the view that is on screen. The client's is ahead of it while a draw is being revealed. */
    onshow: (view: MatchView) => void;
    /** Told whether the rules or a seat's details cover the match. */
    onread?: (isReading: boolean) => void;
    /** Takes the place of the turn or the market. */
    cover?: Snippet<[acceptsTaps: boolean]>;
    /** Takes the place of the player's items. */
    notice?: Snippet;
    /** Under the podium. */
    afterwards: Snippet;
  }

  let {
    client,
    speed = 1,
    offline = [],
    onmenu,
    onshow,
    onread,
    cover,
    notice,
    afterwards
  }: Props = $props();

  /** Taps are ignored this long after a move or a change of turn, so that a double tap moves once. */
  const GUARD_MS = { move: 280, turn: 800 };
  const PODIUM_DELAY_MS = 1800;
  const REFUSAL_MS = 2500;

  const presenter = untrack(() => new Presenter(client, speed));
  const { view, news, suspense, remark } = $derived(presenter);
  const teach = store.player.history.length === 0 ? createTeacher() : undefined;
  const lesson = $derived(teach?.(view) ?? '');
  const rules = $derived(rulesOf(view));
  const overclock = $derived(overclockDraws(rules, view));
  const acting = $derived(actingSeats(view));
  const isBot = (seat: number): boolean => view.seats[seat].bot !== null;
  const areOnlyBotsLeft = $derived(view.phase !== 'over' && livingSeats(view).every(isBot));
  const isSkippable = $derived(!areOnlyBotsLeft && acting.every(isBot) && maySkip(view));
  /** Changes whenever a new turn or a new shopper begins. */
  const turnKey = $derived(
    `${view.phase} ${view.round} ${view.phase === 'turn' || view.settings.isShared ? view.waiting[0] : ''}`
  );
  let screen = $state<HTMLElement>();
  let reading = $state<number | 'rules' | null>(null);
  let refusal = $state.raw<Problem | null>(null);
  let isSending = $state(false);
  let acceptsTaps = $state(false);
  let isPodiumDue = $state(untrack(() => client.view.phase === 'over'));

  async function play(...moves: Move[]): Promise<void> {
    if (isSending || !acceptsTaps || suspense > 0) return;
    isSending = true;
    for (const move of moves) {
      refusal = moveProblem(client.view, move) ?? (await client.send(move));
      if (refusal) break;
    }
    setTimeout(() => (isSending = false), GUARD_MS.move / speed);
  }

  async function skip(): Promise<void> {
    refusal = await client.skip();
  }

  function after(ms: number, then: () => void): () => void {
    const timer = setTimeout(then, ms);
    return () => clearTimeout(timer);
  }

  $effect(() => {
    void turnKey;
    acceptsTaps = false;
    return after(GUARD_MS.turn / speed, () => (acceptsTaps = true));
  });
  $effect(() => (refusal ? after(REFUSAL_MS, () => (refusal = null)) : undefined));
  $effect(() =>
    view.phase === 'over' ? after(PODIUM_DELAY_MS / speed, () => (isPodiumDue = true)) : keepAwake()
  );
  // From the first move on, so that the market is here before it opens.
  $effect(() => void (news.length > 0 && extras.load()));
  $effect(() => (isPodiumDue ? undefined : holdBack(onmenu)));
  $effect(() => onshow(view));
  $effect(() => onread?.(reading !== null));
</script>

{#if isPodiumDue && view.phase === 'over'}
  <Extra>
    {#snippet children({ Podium })}<Podium {view}>{@render afterwards()}</Podium>{/snippet}
  </Extra>
{:else}
  <div class="screen">
    <div class="match" aria-busy={isSending || !acceptsTaps || suspense > 0} bind:this={screen}>
      <header class="row">
        <h1 class="grow">
          Round {view.round}
          {#if overclock > 0}<span class="label">
              Overclock +{overclock}
            </span>{/if}
        </h1>
        <Countdown {client} deadline={view.deadline} />
        <button class="button icon" aria-label="Rules" onclick={() => (reading = 'rules')}>
          <Icon d={HELP} />
        </button>
        <MuteButton />
        <button class="button icon" aria-label="Pause" onclick={onmenu}><Icon d={PAUSE} /></button>
      </header>
      <ol aria-label="Players, in turn order" class={{ few: view.seats.length <= 3 }}>
        {#each view.seats as player, seat (seat)}
          <li>
            <SeatTile
              {rules}
              {seat}
              {player}
              isActing={acting.includes(seat)}
              isYou={seat === view.you && !view.settings.isShared}
              isOffline={offline.includes(player.id)}
              moment={presenter.moments[seat]}
              onclick={() => (reading = seat)}
            />
          </li>
        {/each}
      </ol>
      <div class="centre">
        {#if cover && suspense === 0}{@render cover(acceptsTaps)}
        {:else if view.phase === 'turn'}
          <Turn
            {view}
            {suspense}
            {lesson}
            {remark}
            onmove={play}
            onskip={isSkippable ? skip : undefined}
          />
        {:else if view.phase === 'market' && acting.includes(view.you)}
          {#key view.you}<Extra>
              {#snippet children({ Market })}<Market {view} {lesson} onmove={play} />{/snippet}
            </Extra>{/key}
        {:else if view.phase === 'market'}
          <p class="waiting display">
            Waiting for {formatList(acting.map((seat) => isolated(view.seats[seat].name)))} to finish
            shopping.
          </p>
        {/if}
        <MoveEffects {view} {news} isHeldBack={suspense > 0} {screen} />
        {#if refusal}<p class="refusal panel" role="alert">{explain(refusal)}</p>{/if}
      </div>
      <div class="items">
        {#if notice}{@render notice()}
        {:else if areOnlyBotsLeft}
          <div class="row">
            <p class="grow">Only bots are left.</p>
            <button class="button primary" onclick={skip}>Skip to the result</button>
          </div>
        {:else if view.seats[view.you]?.hp && view.seats[view.you].items.length > 0}<Extra>
            {#snippet children({ HeldItems })}<HeldItems {view} onmove={play} />{/snippet}
          </Extra>{:else}<p class="no-items soft">Items from the Black Market go here.</p>{/if}
      </div>
      <div class="log"><Log {view} /></div>
    </div>
  </div>
{/if}

{#if reading === 'rules'}<Extra>
    {#snippet children({ RulesDialog })}<RulesDialog
        {rules}
        onclose={() => (reading = null)}
      />{/snippet}
  </Extra>
{:else if reading !== null}{const player = $derived(view.seats[reading])}<Extra>
    {#snippet children({ SeatDialog })}<SeatDialog
        {rules}
        {player}
        onclose={() => (reading = null)}
      />{/snippet}
  </Extra>{/if}

<style>
  .match {
    /* Otherwise a double tap selects whatever text has moved under it. */
    -webkit-user-select: none;
    user-select: none;
    display: grid;
    grid-template:
      'header' auto 'seats' auto 'centre' minmax(min-content, 1fr)
      'items' auto 'log' minmax(2.4rem, 0.16fr) / minmax(0, 1fr);
    gap: 0.3rem;
    max-width: 64rem;
    height: 100%;
    margin: auto;
    padding: 0.25rem 0.4rem 0.4rem;
  }
  header {
    grid-area: header;
  }
  h1 {
    display: grid;
    font-size: 1.2rem;
  }
  h1 .label {
    color: #ff9b5e;
  }
  ol {
    grid-area: seats;
    display: flex;
    flex-wrap: wrap;
    align-content: start;
    justify-content: center;
    gap: 0.5rem 0.3rem;
    padding-top: 0.25rem;
    font-size: 0.78rem;
  }
  li {
    flex: 0 1 calc(25% - 0.23rem);
    min-width: 6em;
  }
  @media (min-height: 38em) {
    .few {
      --extras: block;
      --face: 1.25em;
      font-size: 0.9rem;
    }
    .few li {
      flex-basis: calc(33.3% - 0.2rem);
    }
  }
  .centre {
    position: relative;
    grid-area: centre;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
  .waiting {
    place-self: center;
    text-align: center;
  }
  .refusal {
    position: absolute;
    inset: auto 0.5rem 3.3rem;
    z-index: 3;
    padding: 0.5rem;
    border-color: var(--bad);
    text-align: center;
    pointer-events: none;
  }
  .items {
    grid-area: items;
  }
  .no-items {
    display: grid;
    place-content: center;
    height: calc(var(--target) + 6px);
    font-size: 0.8rem;
  }
  .log {
    grid-area: log;
  }
  /* Large text on a phone. */
  @media (max-width: 18em) {
    header {
      justify-content: end;
    }
  }
  @media (min-aspect-ratio: 6/5) {
    .match {
      grid-template:
        'header header log' auto 'seats centre log' minmax(0, 1fr)
        'seats items log' auto / minmax(0, 1fr) minmax(0, 1.8fr) minmax(0, 1.15fr);
      gap: 0.4rem 0.8rem;
      padding: min(1rem, 2 * var(--vh)) 0.7rem;
    }
    ol,
    ol.few {
      align-content: center;
      font-size: min(1rem, 3.6 * var(--vh), 1.75vw);
    }
    li,
    .few li {
      flex-basis: calc(50% - 0.15rem);
    }
  }
</style>
