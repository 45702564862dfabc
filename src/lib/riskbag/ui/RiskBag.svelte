<script lang="ts">
  import { onMount } from 'svelte';
  import { goto, replaceState } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { problem, type Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { linkParams } from '$lib/device/link-params';
  import { bareCode } from '$lib/core/short-code';
  import { newId, newSeed } from '$lib/device/identity';
  import { testHook } from '$lib/device/test-hook';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import {
    forgetCredentials,
    savedCredentials,
    type SeatCredentials
  } from '$lib/riskbag/client/seat-credentials';
  import { store } from '$lib/riskbag/client/store.svelte';
  import { startMatch } from '$lib/riskbag/rules/engine';
  import type { Entrant } from '$lib/riskbag/rules/match';
  import { isKnownVersion } from '$lib/riskbag/rules/rules-of';
  import { CURRENT_RULES } from '$lib/riskbag/rules/versions';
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
  const isInvitedElsewhere = invitation !== '' && invitation !== savedCredentials()?.code;
  const { saved } = $derived(store);
  let credentials = $state.raw(isInvitedElsewhere ? null : savedCredentials());
  let joining = $state.raw<{ code: string; refusal: Problem | null } | null>(
    isInvitedElsewhere ? { code: invitation, refusal: null } : null
  );
  let OnlineRoom = $state.raw<typeof OnlineRoomType>();

  onMount(() => void store.open());

  // Online play loads on demand, so that a match on one device does not download it.
  $effect(() => {
    if (credentials)
      import('./OnlineRoom.svelte').then(
        (loaded) => (OnlineRoom = loaded.default),
        () => leftRoom(NOT_LOADED)
      );
  });

  const goHome = (): void => void goto(resolve('/'));

  function leftRoom(refusal: Problem | null): void {
    joining = refusal ? { code: credentials?.code ?? '', refusal } : null;
    credentials = null;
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

  function start(entrants: Entrant[], overclock: boolean): void {
    const isShared = entrants.filter(({ bot }) => !bot).length > 1;
    const match = startMatch(
      CURRENT_RULES,
      entrants,
      { overclock, isShared, isTimed: false },
      { now: 0, seed: newSeed() }
    );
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
  {:else if saved && !joining && !isKnownVersion(saved.match.version)}
    <NewerMatchNotice onabandon={abandonMatch} />
  {:else if saved && !joining}
    {const { seats, settings } = $derived(saved.match)}
    {#key `${saved.id} ${store.takeovers}`}
      <LocalMatch
        {saved}
        speed={testHook.speed}
        onrematch={() => start(seats, settings.overclock)}
        onlobby={abandonMatch}
      />
    {/key}
  {:else}
    <Lobby rules={CURRENT_RULES} onstart={start}>
      {#if hub.address}<button
          class="button primary"
          onclick={() => (joining = { code: '', refusal: null })}
        >
          Play online
        </button>{/if}
    </Lobby>
    {#if joining && hub.address}
      {#await import('./JoinRoom.svelte') then { default: JoinRoom }}
        <JoinRoom
          code={joining.code}
          invitedHub={joining.code === invitation ? link.get('hub') : null}
          refusal={joining.refusal}
          onjoin={enterRoom}
          onclose={() => enterRoom(savedCredentials())}
        />
      {:catch}<p class="problem" role="alert">{explain(NOT_LOADED)}</p>{/await}
    {/if}
  {/if}
  {#if !credentials}<IdleReset
      onreset={goHome}
      atLeastSeconds={saved ? MATCH_IDLE_SECONDS : 0}
    />{/if}
</main>
