<!-- The open prize that ends first, with its time left. -->
<script lang="ts">
  import { localTime } from '$lib/core/calendar';
  import { tickingNow } from './minute-clock.svelte';
  import type { ShownPrize } from './prizes.svelte';
  import { timeLeftText } from './wording';

  let { prizes }: { prizes: ShownPrize[] } = $props();

  const now = $derived(tickingNow());

  /** Those that can be played for come first, then those to come, then those that have ended. */
  function orderOf({ rules: { from, until, timeZone } }: ShownPrize): string {
    const local = localTime(now, timeZone);
    if (until && local >= until) return '3';
    return local < from ? `2 ${from}` : `1 ${until || 'never'}`;
  }

  const [prize] = $derived(
    prizes.filter(({ isClosed }) => !isClosed).sort((a, b) => (orderOf(a) < orderOf(b) ? -1 : 1))
  );
</script>

{#if prize}
  <p class="prize">
    <b class="name"><bdi>{prize.rules.name}</bdi></b>
    <b class="time">{timeLeftText(prize.rules, now)}</b>
  </p>
{/if}

<style>
  p {
    display: grid;
    gap: 0.15em;
    min-width: 0;
    padding: 0.5em 0.8em 0.4em;
    border-radius: var(--radius);
    background: linear-gradient(#ffe97a, #ffb81f);
    color: var(--ink);
    text-align: center;
    overflow-wrap: anywhere;
  }
  .time {
    font-size: 1.3em;
  }
</style>
