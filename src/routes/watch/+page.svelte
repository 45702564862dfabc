<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import IdleReset from '$lib/event/IdleReset.svelte';
  import type { Game } from '$lib/thrifty/rules/game';
  import { ReplayError } from '$lib/thrifty/rules/replay/error';
  import { replayInLink } from '$lib/thrifty/rules/replay/link';
  import { verifyReplay } from '$lib/thrifty/rules/replay/verify';
  import Watch from '$lib/thrifty/ui/watch/Watch.svelte';
  import Trouble from '$lib/ui/Trouble.svelte';

  let opened = $state.raw<Game | string | null>(null);

  function open(): void {
    const text = replayInLink(location.hash);
    try {
      opened = text
        ? verifyReplay(text)
        : 'This link has no replay in it. Pick a run from the leaderboard.';
    } catch (error) {
      if (!(error instanceof ReplayError)) throw error;
      opened = error.message;
    }
  }

  function close(): void {
    if (page.state.playerName) history.back();
    else void goto(resolve('/'));
  }

  afterNavigate(open);
</script>

<svelte:head><title>Replay · Thrifty</title></svelte:head>
<svelte:window onhashchange={open} />

<main>
  {#if typeof opened === 'string'}
    <Trouble title="Cannot play this replay">
      {opened}
      {#snippet actions()}
        <a class="button primary" href={resolve('/board/')}>Leaderboard</a>
        <a class="button" href={resolve('/')}>Home</a>
      {/snippet}
    </Trouble>
  {:else if opened}
    {#key opened}
      <Watch game={opened} playerName={page.state.playerName} onclose={close} />
    {/key}
  {:else}
    <p class="screen soft" role="status">Checking the replay…</p>
  {/if}
  <IdleReset onreset={() => goto(resolve('/'))} atLeastSeconds={90} />
</main>

<style>
  p {
    display: grid;
    place-items: center;
  }
</style>
