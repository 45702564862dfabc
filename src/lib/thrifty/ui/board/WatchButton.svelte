<script lang="ts">
  import { goto } from '$app/navigation';
  import { resolve } from '$app/paths';
  import { shownName } from '$lib/core/names';
  import { deviceId } from '$lib/device/device-id';
  import type { Run } from '$lib/thrifty/boards/run';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY } from '$lib/ui/later-icons';
  import { replayOf, replayOnHub } from './replay-of';

  let { run, isOnHub, onfail }: { run: Run; isOnHub: boolean; onfail: () => void } = $props();

  async function watch(): Promise<void> {
    const replay = await (isOnHub ? replayOnHub(run.id) : replayOf(run.id));
    const isOwnRun = run.deviceId === deviceId() && run.venue === 'practice';
    if (replay)
      await goto(resolve(`/watch/#${replay}`), {
        state: { playerName: shownName(run.name), isOwnRun }
      });
    else onfail();
  }
</script>

<button class="button icon" aria-label="Watch {shownName(run.name)}’s run" onclick={watch}>
  <Icon d={PLAY} />
</button>

<style>
  button {
    margin: -0.2em -0.4em -0.2em -0.2em;
    border: 0;
    background: none;
    color: var(--glow);
    font-size: 0.9rem;
    outline-offset: -3px;
  }
</style>
