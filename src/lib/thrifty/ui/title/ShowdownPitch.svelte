<!-- It loads later, because its words are the subject's, which the first screen does without. -->
<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';

  const [goal, tip] = $derived(
    MODE_TEXT.showdown.intro(rulesAt(venue.settings, false, 'showdown'))
  );
</script>

<b>{goal}</b> <span class="soft">{tip}</span>
