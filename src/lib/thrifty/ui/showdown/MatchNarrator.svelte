<script lang="ts">
  import { playNotes } from '$lib/device/sound';
  import type { NextDrop } from '$lib/thrifty/stage/status';
  import { namingFor } from '$lib/thrifty/ui/naming';
  import { describeDrop, dropTone } from '$lib/thrifty/ui/play/narration';
  import { soundsFor } from '$lib/thrifty/ui/play/sounds';
  import type { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';
  import { describeValue, narrateBrief, narrateCue } from './match-narration';
  import { matchSound } from './match-sounds';
  import type { Names } from './names';

  interface Props {
    stage: StageClient;
    names: Names;
    hint: string;
    isSplit: boolean;
  }

  let { stage, names, hint, isSplit }: Props = $props();

  const KEPT = 4;
  const LOW_SECONDS = 5;
  let news = $state.raw<{ text: string }[]>([]);
  let last: NextDrop | undefined;
  const brief = $derived(
    stage.status?.phase === 'brief' ? narrateBrief(stage.rules, stage.status, names) : ''
  );

  $effect(() =>
    stage.listen(({ cues, status }, before) => {
      const { match, remaining, countdown } = status;
      if (!match) return;
      playNotes(cues.flatMap((cue) => matchSound(cue, isSplit)));
      const isPlaying = status.phase === 'play' && (isSplit || !match.sides[0].outcome);
      if (isPlaying && match.seconds <= LOW_SECONDS && match.seconds !== before?.match?.seconds)
        playNotes(soundsFor([], ['tick']));
      if (countdown && countdown !== before?.countdown) playNotes(soundsFor([], ['countdown']));

      const lines = cues.map((cue) => narrateCue(stage.rules, cue, match, names));
      const next = isPlaying ? status.nextDrop : undefined;
      const isNew = next?.drop.at !== last?.drop.at;
      if (next && isNew)
        lines.push(describeDrop(next, remaining, namingFor(stage.rules)), describeValue(next));
      if (next && (isNew || next.side !== last?.side)) playNotes(dropTone(next, remaining));
      last = next;
      const text = lines.filter(Boolean).join(' ');
      if (text) news = [...news.slice(-KEPT), { text }];
    })
  );
</script>

<!-- The match for the ear: its sounds, and what a screen reader says. -->
<div class="unseen" role="log">
  {#each news as line (line)}<p>{line.text}</p>{/each}
  {#key brief || hint}<p>{brief || hint}</p>{/key}
</div>
