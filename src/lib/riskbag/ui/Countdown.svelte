<script lang="ts">
  import type { MatchClient } from '$lib/riskbag/client/match-client';

  let { client, deadline }: { client: MatchClient; deadline: number | null } = $props();

  const URGENT_SECONDS = 5;
  let seconds = $state<number | null>(null);

  $effect(() => {
    const count = (): void =>
      void (seconds =
        deadline === null ? null : Math.max(0, Math.ceil((deadline - client.now()) / 1000)));
    count();
    if (deadline === null) return;
    const timer = setInterval(count, 250);
    return () => clearInterval(timer);
  });
</script>

{#if seconds !== null}
  <b class={{ problem: seconds <= URGENT_SECONDS }} role="timer" aria-label="Seconds left">
    {seconds}s
  </b>
{/if}
