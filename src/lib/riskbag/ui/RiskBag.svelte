<script lang="ts">
  import { onMount } from 'svelte';
  import { goto, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { problem, type Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/riskbag/ui/explain';
  import { linkParams } from '$lib/device/link-params';
  import { bareCode } from '$lib/core/digits';
  import { newId, newSeed } from '$lib/device/identity';
  import { testHook } from '$lib/device/test-hook';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import {
    forgetCredentials,
    heldSeat,
    unreportedSeat,
    type SeatCredentials
  } from '$lib/riskbag/client/seat-credentials';
  import { store } from '$lib/riskbag/client/store.svelte';
  import { startMatch } from '$lib/riskbag/rules/engine';
  import { withLooks } from '$lib/riskbag/rules/line-up';
  import type { Entrant, Match } from '$lib/riskbag/rules/match';
  import { isKnownVersion } from '$lib/riskbag/rules/rules-of';
  import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
  import Dialog from '$lib/ui/Dialog.svelte';
  import Lobby from './Lobby.svelte';
  import LocalMatch from './LocalMatch.svelte';
  import NewerMatchNotice from './NewerMatchNotice.svelte';
  import type OnlineRoomType from './OnlineRoom.svelte';
  import './riskbag.css';

  /** Long enough to watch seven others take their turns. */
  const MATCH_IDLE_SECONDS = 90;
  const NOT_LOADED = problem('room.notLoaded');
  const link = linkParams(page.url.search);
  const invitation = bareCode(link.get('room') ?? '');
  const isInvitedElsewhere = invitation !== '' && invitation !== heldSeat()?.code;
  const { saved } = $derived(store);
  let credentials = $state.raw(isInvitedElsewhere ? null : heldSeat());
  /** A seat that the player has left, in a room whose hub has yet to be told. */
  let leftSeat = $state.raw(unreportedSeat());
  let joining = $state.raw<{ code: string; refusal: Problem | null } | null>(
    isInvitedElsewhere ? { code: invitation, refusal: null } : null
  );
  let OnlineRoom = $state.raw<typeof OnlineRoomType>();

  const invitedHub = $derived(joining?.code === invitation ? link.get('hub') : null);
  const hasHub = $derived(!!(hub.address || invitedHub));

  onMount(() => void store.open());

  // Online play loads on demand, so that a match on one device does not download it.
  $effect(() => {
    if (credentials)
      import('./OnlineRoom.svelte').then(
        (loaded) => (OnlineRoom = loaded.default),
        () => leftRoom(NOT_LOADED)
      );
  });

  $effect(() => {
    const seat = leftSeat;
    if (!seat) return;
    const leaving = import('$lib/riskbag/client/leave-later').then(
      ({ leaveLater }) => leaveLater(seat, () => (leftSeat = null)),
      () => undefined
    );
    return () => void leaving.then((stop) => stop?.());
  });

  const goHome = (): void => void goto(resolve('/'));

  function leftRoom(refusal: Problem | null): void {
    joining = refusal ? { code: credentials?.code ?? '', refusal } : null;
    credentials = null;
    leftSeat = unreportedSeat() ?? leftSeat;
  }

  function enterRoom(asked: SeatCredentials | null): void {
    [credentials, joining] = [asked, null];
    // Otherwise a refresh would answer the invitation again, in place of taking the seat back.
    const params = linkParams(location.search);
    params.delete('room');
    const url = `${location.pathname}?${params}`.replace(/\?$/, '');
    // eslint-disable-next-line svelte/no-navigation-without-resolve -- It is the page's own address.
    replaceState(url, page.state);
  }

  function newMatch(entrants: Entrant[], overclock: boolean): Match {
    const isShared = entrants.filter(({ bot }) => !bot).length > 1;
    const settings = { overclock, isShared, isTimed: false };
    return startMatch(CURRENT_RULES, withLooks(entrants), settings, { now: 0, seed: newSeed() });
  }

  function start(entrants: Entrant[], overclock: boolean): void {
    void store.saveMatch({ id: newId(), match: newMatch(entrants, overclock), clock: 0 });
  }

  /** The seats are shuffled until they are as the lobby showed them, so that the person draws first. */
  function startQuickMatch(entrants: Entrant[]): void {
    let match: Match;
    do match = newMatch(entrants, true);
    while (match.seats.some(({ id }, seat) => id !== entrants[seat].id));
    void store.saveMatch({ id: newId(), match, clock: 0 });
  }

  function abandonMatch(): void {
    void store.saveMatch(null);
  }

  // At a booth, the next visitor must not find this match. A reload runs no clean-up, and so keeps it.
  $effect(() => () => {
    if (venue.policy.remembersPlayer) return;
    abandonMatch();
    forgetCredentials();
  });
</script>

<main class="riskbag">
  {#if !store.isOpen}<div class="screen" aria-busy="true"></div>
  {:else if credentials && OnlineRoom}
    {#key credentials}<OnlineRoom
        {credentials}
        speed={testHook.speed}
        idleSeconds={MATCH_IDLE_SECONDS}
        onidle={goHome}
        onleft={leftRoom}
      />{/key}
  {:else if credentials}<p class="screen page" role="status">Connecting…</p>
  {:else if saved && !(joining && hasHub) && !isKnownVersion(saved.match.version)}
    <NewerMatchNotice onabandon={abandonMatch} />
  {:else if saved && !(joining && hasHub)}
    {const { seats, settings } = $derived(saved.match)}
    {#key `${saved.id} ${store.takeovers}`}
      <LocalMatch
        {saved}
        speed={testHook.speed}
        isCovered={joining !== null}
        onrematch={() => start(seats, settings.overclock)}
        onlobby={abandonMatch}
      />
    {/key}
  {:else}
    <Lobby rules={CURRENT_RULES} onquick={startQuickMatch} onstart={start}>
      {#if hub.address}<button
          class="button primary"
          onclick={() => (joining = { code: '', refusal: null })}
        >
          Play online
        </button>{/if}
      {#if leftSeat}<p class="problem" role="alert">
          You have left room {leftSeat.code}, but its hub cannot be reached. Keep this page open,
          and the others will be told as soon as it can.
        </p>{/if}
    </Lobby>
    {#if joining && hasHub}
      {#await import('./JoinRoom.svelte') then { default: JoinRoom }}
        <JoinRoom
          code={joining.code}
          {invitedHub}
          refusal={joining.refusal}
          onjoin={enterRoom}
          onclose={() => enterRoom(heldSeat())}
        />
      {:catch}<p class="problem" role="alert">{explain(NOT_LOADED)}</p>{/await}
    {/if}
  {/if}
  {#if store.isOpen && joining && !hasHub}
    <Dialog title="Play online" onclose={() => enterRoom(heldSeat())}>
      <p role="alert">{explain(joining.refusal ?? problem('room.noHub'))}</p>
      <button class="button go" onclick={() => enterRoom(heldSeat())}>
        {saved ? 'Back to my match' : 'Play on this device'}
      </button>
    </Dialog>
  {/if}
  {#if !credentials}<IdleReset
      onreset={goHome}
      atLeastSeconds={saved ? MATCH_IDLE_SECONDS : 0}
    />{/if}
</main>
