<script lang="ts">
  import type { Status } from '$lib/thrifty/stage/status';
  import type { Match } from '$lib/thrifty/boards/bracket';
  import Scoreline from './Scoreline.svelte';
  import Spending from './Spending.svelte';

  let { match, status }: { match: Match; status: Status | null } = $props();
</script>

<div>
  <Spending slots={status?.slots ?? []} />
  <Scoreline {match} />
</div>

<style>
  div {
    display: grid;
    gap: 0.7rem;
  }
</style>
