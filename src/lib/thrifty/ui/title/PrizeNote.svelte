<!-- Says before Play whether the next run can win the prize. -->
<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import type { Ineligibility } from '$lib/thrifty/boards/eligibility';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import type { Mode } from '$lib/thrifty/rules/constants';
  import { newRun } from '$lib/thrifty/runs/new-run';
  import { playsWithAssist } from '$lib/thrifty/ui/assist';
  import { outlookOf, type PrizeOutlook } from '$lib/thrifty/ui/prize-outlook';

  interface Props {
    mode?: Mode;
    /** Away from the title, it speaks only if the run cannot win. */
    onlyWarns?: boolean;
  }

  let { mode = venue.policy.frontGame, onlyWarns = false }: Props = $props();

  const CHECK_MS = 2000;
  const prizeGame = $derived(venue.settings?.prize?.game ?? 'classic');
  let checks = $state(0);

  $effect(() => {
    if (!venue.settings?.prize) return;
    const timer = setInterval(() => checks++, CHECK_MS);
    return () => clearInterval(timer);
  });

  function warningFor(reason: Ineligibility, name: string): string {
    if (reason === 'prizeOver') return `${name} is over. Play for the boards!`;
    if (reason === 'assist') return `Assist is on, so this run cannot win ${name}.`;
    if (reason === 'hours') return `Outside the hours of ${name}: this run cannot win it.`;
    if (reason !== 'boothModeOff') return `Only ${MODE_TEXT[prizeGame].name} can win ${name}.`;
    return venue.stored.current.isManaged && !venue.site
      ? `Booth mode is off on this device, so runs here cannot win ${name}.`
      : `This is practice. Play at the booth to win ${name}.`;
  }

  function invitation({ prize: { name, attempts } }: PrizeOutlook): string {
    if (attempts === 0) return `Play for ${name}!`;
    if (attempts === 1) return `Play for ${name}! You have one attempt.`;
    return `Play for ${name}! You have ${attempts} attempts.`;
  }

  const note = $derived.by(() => {
    void checks;
    const outlook = outlookOf(newRun('fresh', rulesAt(venue.settings, playsWithAssist(), mode).id));
    if (outlook?.reason) return warningFor(outlook.reason, outlook.prize.name);
    if (onlyWarns) return '';
    if (outlook) return invitation(outlook);
    return playsWithAssist() ? 'Assist is on: slower, with its own board.' : '';
  });
</script>

{#if note}<p class={onlyWarns ? 'soft' : 'display title-note'}>{note}</p>{/if}

<style>
  .title-note {
    padding: 0.3em 0.8em 0.2em;
    border: 1px solid var(--gold);
    border-radius: 1em;
    color: var(--gold);
    font-size: max(12px, var(--small-print, 0.9rem));
    overflow-wrap: anywhere;
  }
</style>
