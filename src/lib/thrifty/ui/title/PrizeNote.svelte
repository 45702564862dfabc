<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { isWithinHours } from '$lib/thrifty/boards/prize';
  import { prizeRulesAt } from '$lib/thrifty/event-rules';
  import { playsWithAssist } from '$lib/thrifty/ui/assist';

  const note = $derived.by(() => {
    const prizeRules = venue.policy.takesPrizeEntries && prizeRulesAt(venue.settings);
    const name = venue.settings?.prize?.name;
    if (!prizeRules) return playsWithAssist() ? 'Assist is on: slower, with its own board.' : '';
    if (venue.event?.result) return `${name} is closed. Play for the boards!`;
    if (!isWithinHours(prizeRules, Date.now()))
      return `Outside the hours of ${name}: this run cannot win it.`;
    if (playsWithAssist()) return `Assist is on, so this run cannot win ${name}.`;
    if (prizeRules.attempts === 0) return `Play for ${name}!`;
    if (prizeRules.attempts === 1) return `Play for ${name}! Your first run counts.`;
    return `Play for ${name}! Your first ${prizeRules.attempts} runs count.`;
  });
</script>

{#if note}<p class="display">{note}</p>{/if}

<style>
  p {
    padding: 0.3em 0.8em 0.2em;
    border: 1px solid var(--gold);
    border-radius: 1em;
    color: var(--gold);
    font-size: 0.9rem;
  }
</style>
