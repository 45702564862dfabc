<!-- Showdown against someone other than the house. -->
<script lang="ts">
  import { fail } from '$lib/core/errors/error';
  import { venue } from '$lib/event/venue.svelte';
  import { readSharedRun } from '$lib/thrifty/boards/shared-run';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { isMatch } from '$lib/thrifty/rules/showdown/match';
  import { launch, racePlan } from '$lib/thrifty/ui/launch';
  import CodeBox from '$lib/ui/codes/CodeBox.svelte';
  import Dialog from '$lib/ui/Dialog.svelte';
  import { friendPlan } from './plans';

  let { onclose }: { onclose: () => void } = $props();

  function playAgainst(text: string): void {
    const { game, name } = readSharedRun(text, venue.settings?.blockedWords);
    if (!isMatch(game)) fail('link.notShowdown', { mode: MODE_TEXT[game.setup.options.mode].name });
    launch(racePlan(game, { name }));
  }
</script>

<Dialog title="Showdown for two" {onclose}>
  <button class="button go" onclick={() => launch(friendPlan())}>Share this screen</button>
  <p class="soft">You each get a half. Use a thumb each, two sets of keys or two gamepads.</p>
  <h3>Or play against a recording</h3>
  <p class="soft">
    Use the link from a friend’s Showdown. You get the same drops, and they play as they did.
  </p>
  <CodeBox label="Showdown link" action="Play against it" onread={playAgainst} />
</Dialog>

<style>
  .go {
    min-height: 3.4rem;
    font-size: 1.4rem;
  }
</style>
