<!-- Sends the stage its words, and again when the rules, the language or the subject change. -->
<script lang="ts">
  import { look } from '$lib/thrifty/ui/look.svelte';
  import type { StageClient } from './stage-client.svelte';
  import { stageWords } from './stage-words';

  let { stage }: { stage: StageClient } = $props();

  const rules = $derived(stage.rules);

  $effect(() => stage.send({ type: 'words', words: stageWords(rules, look.current.sponsor) }));
</script>
