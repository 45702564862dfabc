<script lang="ts">
  import { playNotes } from '$lib/device/sound';
  import type { NextDrop } from '$lib/thrifty/stage/status';
  import { namingFor } from '$lib/thrifty/ui/naming';
  import { momentsBetween } from './moments';
  import { describeDrop, dropTone, narrate } from './narration';
  import type { StageClient } from './stage-client.svelte';
  import { soundsFor } from './sounds';

  let { stage }: { stage: StageClient } = $props();

  const KEPT = 4;
  let news = $state.raw<{ text: string }[]>([]);
  let last: NextDrop | undefined;

  $effect(() =>
    stage.listen(({ cues, status }, before) => {
      const moments = momentsBetween(before, status, cues);
      playNotes(soundsFor(cues, moments));
      const naming = namingFor(stage.rules);
      const lines = narrate(cues, moments, status, naming);
      const next = status.phase === 'play' ? status.nextDrop : undefined;
      const isNew = next?.drop.at !== last?.drop.at;
      if (next && isNew) lines.push(describeDrop(next, status.remaining, naming));
      if (next && (isNew || next.side !== last?.side)) playNotes(dropTone(next, status.remaining));
      last = next;
      if (lines.length > 0) news = [...news.slice(-KEPT), { text: lines.join(' ') }];
    })
  );
</script>

<!-- The game for the ear: its sounds, and what a screen reader says. -->
<div class="unseen" role="log">
  {#each news as line (line)}<p>{line.text}</p>{/each}
</div>
