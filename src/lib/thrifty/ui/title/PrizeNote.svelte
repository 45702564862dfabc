<!-- Says before Play which prizes the next run can win, and when they end. -->
<script lang="ts">
  import { localTime } from '$lib/core/calendar';
  import { plural } from '$lib/core/format';
  import { prizesIn } from '$lib/event/prizes';
  import { venue } from '$lib/event/venue.svelte';
  import type { Ineligibility, PrizeRules } from '$lib/thrifty/boards/eligibility';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import type { Mode } from '$lib/thrifty/rules/constants';
  import { newRun } from '$lib/thrifty/runs/new-run';
  import { playsWithAssist } from '$lib/thrifty/ui/assist';
  import { outlookOf, prizesFor } from '$lib/thrifty/ui/prize-outlook';
  import { hourOf, namesOf } from '$lib/thrifty/ui/prize-words';

  interface Props {
    mode?: Mode;
    /** Away from the title, it speaks only if the run cannot win. */
    onlyWarns?: boolean;
  }

  let { mode = venue.policy.frontGame, onlyWarns = false }: Props = $props();

  const CHECK_MS = 2000;
  let checks = $state(0);

  $effect(() => {
    if (prizesIn(venue.settings).length === 0) return;
    const timer = setInterval(() => checks++, CHECK_MS);
    return () => clearInterval(timer);
  });

  function warningFor(reason: Ineligibility, prize: PrizeRules): string {
    const { name, game, from, timeZone } = prize;
    if (reason === 'hours' && localTime(Date.now(), timeZone) < from)
      return `${name} opens at ${hourOf(prize, 'from', Date.now())}, so this run cannot win it.`;
    if (reason === 'prizeOver') return `${name} is over. Play for the boards!`;
    if (reason === 'assist') return `Assist is on, so this run cannot win ${name}.`;
    if (reason === 'hours') return `Outside the hours of ${name}: this run cannot win it.`;
    if (reason !== 'boothModeOff') return `Only ${MODE_TEXT[game].name} can win ${name}.`;
    return venue.stored.current.isManaged && !venue.site
      ? `Booth mode is off on this device, so runs here cannot win ${name}.`
      : `This is practice. Play at the booth to win ${name}.`;
  }

  function invitation(prizes: PrizeRules[]): string {
    const [first, ...others] = prizes;
    const { name, attempts } = first;
    const end = first.until && hourOf(first, 'until', Date.now());
    if (others.length > 0) {
      const call =
        others.length > 1
          ? `Play for ${name} and ${others.length} more prizes!`
          : `Play for ${namesOf(prizes)}!`;
      return end ? [call, `${name} ends at ${end}.`].join(' ') : call;
    }
    const call = end ? `Play for ${name} until ${end}!` : `Play for ${name}!`;
    if (attempts === 0) return call;
    return [call, plural(attempts, ['You have one attempt.', 'You have # attempts.'])].join(' ');
  }

  const note = $derived.by(() => {
    void checks;
    const run = newRun('fresh', rulesAt(venue.settings, playsWithAssist(), mode).id);
    const outlook = outlookOf(run);
    if (outlook?.reason) return warningFor(outlook.reason, outlook.prize);
    if (onlyWarns) return '';
    if (outlook) return invitation(prizesFor(run));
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
