<script lang="ts">
  import { goto, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { bareCode } from '$lib/core/short-code';
  import { newId, newSeed } from '$lib/device/identity';
  import { testHook } from '$lib/device/test-hook';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import type { Entrant } from '$lib/riskbag/rules/match';
  import { startMatch } from '$lib/riskbag/rules/referee';
  import { forgetMatch, keepMatch, savedMatch } from '$lib/riskbag/table/saved';
  import { forgetTicket, savedTicket, type Ticket } from '$lib/riskbag/table/ticket';
  import Lobby from './Lobby.svelte';
  import LocalMatch from './LocalMatch.svelte';
  import type OnlineRoomType from './OnlineRoom.svelte';
  import './riskbag.css';

  /** Long enough to watch seven others take their turns. */
  const MATCH_IDLE_SECONDS = 90;
  const NOT_LOADED = 'Online play could not be loaded. Reload to try again.';
  const invitation = bareCode(page.url.searchParams.get('room') ?? '');
  const isInvitedElsewhere = invitation !== '' && invitation !== savedTicket()?.code;
  let saved = $state.raw(savedMatch());
  let ticket = $state.raw(isInvitedElsewhere ? null : savedTicket());
  let joining = $state.raw(isInvitedElsewhere ? { code: invitation, refusal: '' } : null);
  let OnlineRoom = $state.raw<typeof OnlineRoomType>();

  // Kept out of the download for playing on one device.
  $effect(() => {
    if (ticket)
      import('./OnlineRoom.svelte').then(
        (loaded) => (OnlineRoom = loaded.default),
        () => leftRoom(NOT_LOADED)
      );
  });

  const goHome = (): void => void goto(resolve('/'));

  function leftRoom(refusal: string): void {
    joining = refusal ? { code: ticket?.code ?? '', refusal } : null;
    ticket = null;
  }

  function sitDown(asked: Ticket | null): void {
    [ticket, joining] = [asked, null];
    // Otherwise a refresh would answer the invitation again, in place of taking the seat back.
    const url = new URL(location.href);
    url.searchParams.delete('room');
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- It is the page's own address.
    replaceState(url, page.state);
  }

  function start(entrants: Entrant[], overclock: boolean): void {
    const isShared = entrants.filter(({ bot }) => !bot).length > 1;
    const match = startMatch(
      entrants,
      { overclock, isShared, isTimed: false },
      { now: 0, seed: newSeed() }
    );
    saved = { id: newId(), match, clock: 0 };
    keepMatch(saved);
  }

  function clearTable(): void {
    saved = null;
    forgetMatch();
  }

  // The next visitor must not sit down at the last one's match. A reload runs no clean-up, and so keeps it.
  $effect(() => () => venue.policy.remembersPlayer || [forgetMatch(), forgetTicket()]);
</script>

<main class="riskbag">
  {#if ticket && OnlineRoom}
    {#key ticket}<OnlineRoom
        {ticket}
        speed={testHook.speed}
        idleSeconds={MATCH_IDLE_SECONDS}
        onidle={goHome}
        onleft={leftRoom}
      />{/key}
  {:else if ticket}<p class="screen page" role="status">Connecting…</p>
  {:else if saved && !joining}
    {const { seats, settings } = $derived(saved.match)}
    {#key saved.id}
      <LocalMatch
        {saved}
        speed={testHook.speed}
        onrematch={() => start(seats, settings.overclock)}
        onlobby={clearTable}
      />
    {/key}
  {:else}
    <Lobby onstart={start}>
      {#if hub.address}<button
          class="button primary"
          onclick={() => (joining = { code: '', refusal: '' })}
        >
          Play online
        </button>{/if}
    </Lobby>
    {#if joining && hub.address}
      {#await import('./JoinRoom.svelte') then { default: JoinRoom }}
        <JoinRoom
          code={joining.code}
          host={joining.code === invitation ? page.url.searchParams.get('hub') : null}
          refusal={joining.refusal}
          onticket={sitDown}
          onclose={() => sitDown(savedTicket())}
        />
      {:catch}<p class="problem" role="alert">{NOT_LOADED}</p>{/await}
    {/if}
  {/if}
  {#if !ticket}<IdleReset onreset={goHome} atLeastSeconds={saved ? MATCH_IDLE_SECONDS : 0} />{/if}
</main>
