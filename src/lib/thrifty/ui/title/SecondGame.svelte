<script lang="ts">
  import type { MainGame } from '$lib/event/schema';
  import { hasPrizeFor, prizesIn } from '$lib/event/prizes';
  import { venue } from '$lib/event/venue.svelte';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import { launch } from '$lib/thrifty/ui/launch';
  import { freshPlan } from '$lib/thrifty/ui/plan';
  import Icon from '$lib/ui/Icon.svelte';
  import { PLAY, VERSUS } from '$lib/ui/later-icons';

  let { game }: { game: MainGame } = $props();

  const id = $props.id();
  const { name } = $derived(MODE_TEXT[game]);
  const note = $derived.by(() => {
    const { settings } = venue;
    // The prize note above is about Play, and must not be taken for this game too.
    if (prizesIn(settings).length > 0 && !hasPrizeFor(settings, game)) return 'Just for fun';
    return game === 'showdown' ? 'Beat a rival' : 'Play solo';
  });
</script>

<button
  class="button primary"
  aria-label={name}
  aria-describedby={id}
  onclick={() => launch(freshPlan(game))}
>
  <Icon d={game === 'showdown' ? VERSUS : PLAY} />
  {name}
  <small {id}>{note}</small>
</button>

<style>
  button {
    flex-wrap: wrap;
    row-gap: 0;
    min-height: max(44px, 3rem);
    padding: 0 0.4em;
    border-radius: 0.9rem;
    box-shadow: inset 0 -0.2em #00000040;
    font-size: 1.35rem;
  }
  small {
    font:
      600 max(12px, 0.8rem) system-ui,
      sans-serif;
  }
</style>
