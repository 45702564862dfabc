<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { isolated } from '$lib/core/names';
  import { keepAwake } from '$lib/device/wake-lock';
  import type { MatchClient } from '$lib/riskbag/client/match-client';
  import { overclockDraws } from '$lib/riskbag/rules/flow';
  import { moveProblem } from '$lib/riskbag/rules/legal';
  import { actingSeats, type Move } from '$lib/riskbag/rules/match';
  import { rulesOf } from '$lib/riskbag/rules/rules-of';
  import { formatList } from '$lib/riskbag/text/names';
  import Icon from '$lib/ui/Icon.svelte';
  import { PAUSE } from '$lib/ui/icons';
  import { HELP } from '$lib/ui/later-icons';
  import MuteButton from '$lib/ui/MuteButton.svelte';
  import Countdown from './Countdown.svelte';
  import HeldItems from './HeldItems.svelte';
  import Log from './Log.svelte';
  import Market from './Market.svelte';
  import MoveEffects from './MoveEffects.svelte';
  import Podium from './Podium.svelte';
  import RulesDialog from './RulesDialog.svelte';
  import SeatDialog from './SeatDialog.svelte';
  import SeatTile from './SeatTile.svelte';
  import Turn from './Turn.svelte';

  interface Props {
    client: MatchClient;
    speed?: number;
    isSilent?: boolean;
    onmenu: () => void;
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
    isSilent = false,
    onmenu,
    onread,
    cover,
    notice,
    afterwards
  }: Props = $props();

  /** Taps are ignored this long after a move or a change of turn, so that a double tap moves once. */
  const GUARD_MS = { move: 280, turn: 800 };
  const PODIUM_DELAY_MS = 1800;
  const REFUSAL_MS = 2500;

  const { view } = $derived(client);
  const rules = $derived(rulesOf(view));
  const overclock = $derived(overclockDraws(rules, view));
  const acting = $derived(actingSeats(view));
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
    if (isSending || !acceptsTaps) return;
    isSending = true;
    for (const move of moves) {
      refusal = moveProblem(client.view, move) ?? (await client.send(move));
      if (refusal) break;
    }
    setTimeout(() => (isSending = false), GUARD_MS.move / speed);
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
  $effect(() => onread?.(reading !== null));
</script>

{#if isPodiumDue && view.phase === 'over'}
  <Podium {view}>{@render afterwards()}</Podium>
{:else}
  <div class="screen">
    <div class="match" aria-busy={isSending || !acceptsTaps} bind:this={screen}>
      <header class="row">
        <h1 class="grow">
          Round {view.round}
          {#if overclock > 0}<span class="label">
              Overclock +{overclock}
            </span>{/if}
        </h1>
        <Countdown {client} />
        <button class="button icon" aria-label="Rules" onclick={() => (reading = 'rules')}>
          <Icon d={HELP} />
        </button>
        <MuteButton />
        <button class="button icon" aria-label="Menu" onclick={onmenu}><Icon d={PAUSE} /></button>
      </header>
      <ol aria-label="Players, in turn order">
        {#each view.seats as player, seat (seat)}
          <li>
            <SeatTile
              {rules}
              {seat}
              {player}
              isActing={acting.includes(seat)}
              isYou={seat === view.you && !view.settings.isShared}
              onclick={() => (reading = seat)}
            />
          </li>
        {/each}
      </ol>
      <div class="centre">
        {#if cover}{@render cover(acceptsTaps)}
        {:else if view.phase === 'turn'}<Turn {view} onmove={play} />
        {:else if view.phase === 'market' && acting.includes(view.you)}
          {#key view.you}<Market {view} onmove={play} />{/key}
        {:else if view.phase === 'market'}
          <p class="waiting display">
            Waiting for {formatList(acting.map((seat) => isolated(view.seats[seat].name)))} to finish
            shopping.
          </p>
        {/if}
        <MoveEffects {view} {screen} {isSilent} />
        {#if refusal}<p class="refusal panel" role="alert">{explain(refusal)}</p>{/if}
      </div>
      <div class="items">
        {#if notice}{@render notice()}{:else}<HeldItems {view} onmove={play} />{/if}
      </div>
      <div class="log"><Log {view} /></div>
    </div>
  </div>
{/if}

{#if reading === 'rules'}<RulesDialog {rules} onclose={() => (reading = null)} />
{:else if reading !== null}<SeatDialog
    {rules}
    player={view.seats[reading]}
    onclose={() => (reading = null)}
  />{/if}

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
    ol {
      align-content: center;
      font-size: min(1rem, 3.6 * var(--vh), 1.75vw);
    }
    li {
      flex-basis: calc(50% - 0.15rem);
    }
  }
</style>
