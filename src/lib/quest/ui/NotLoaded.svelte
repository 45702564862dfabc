<script lang="ts">
  import { problem } from '$lib/core/errors/error';
  import { explain } from '$lib/quest/ui/explain';
</script>

<p class="card problem" role="alert">{explain(problem('quest.notLoaded'))}</p>
