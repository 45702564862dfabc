<script lang="ts">
  import { playNotes } from '$lib/device/sound';
  import type { Category } from '$lib/thrifty/rules/tuning';
  import type { NextDrop } from '$lib/thrifty/stage/status';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import { describeDrop, dropTone, narrate } from './narration';
  import type { Show } from './show.svelte';
  import { soundsFor } from './sounds';

  let { show }: { show: Show } = $props();

  const itemName = (category: Category): string => look.itemName(category);
  let news = $state('');
  let last: NextDrop | undefined;

  $effect(() => {
    show.narrator = ({ cues, status }, moments) => {
      playNotes(soundsFor(cues, moments));
      const lines = narrate(cues, moments, status, itemName);
      const next = status.phase === 'play' ? status.nextDrop : undefined;
      const isNew = next?.drop.at !== last?.drop.at;
      if (next && isNew) lines.push(describeDrop(next, status.remaining, itemName));
      if (next && (isNew || next.side !== last?.side)) playNotes(dropTone(next, status.remaining));
      last = next;
      if (lines.length > 0) news = lines.join(' ');
    };
    return () => (show.narrator = null);
  });
</script>

<!-- The game for the ear: its sounds, and what a screen reader says. -->
<p class="unseen" role="log" aria-live="assertive" aria-atomic="true">{news}</p>
