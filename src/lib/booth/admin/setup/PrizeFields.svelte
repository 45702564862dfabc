<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { zoneName } from '$lib/booth/admin/zones';
  import { countOf } from '$lib/core/format';
  import { isolated } from '$lib/core/names';
  import { LIMITS, type MainGame, type Prize } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { whyNotForPrize } from '$lib/thrifty/boards/eligibility';
  import { isListed } from '$lib/thrifty/boards/standings';
  import { prizesAt } from '$lib/thrifty/prize-rules';
  import Cards from './Cards.svelte';
  import { MAIN_GAMES } from './offers';

  let { prize }: { prize: Prize } = $props();

  const GAMES: { id: MainGame; name: string; help: string }[] = [
    { id: 'classic', name: MAIN_GAMES.classic, help: 'The best scores win.' },
    { id: 'showdown', name: MAIN_GAMES.showdown, help: 'The best scores against one rival win.' }
  ];

  const admin = useAdmin();
  const game = $derived(prize.game ?? 'classic');
  const savePrize = (changes: Partial<Prize>): Promise<void> =>
    admin.saveSettings({ prize: { ...prize, ...changes } });

  function askToChangeGame(next: MainGame): void {
    if (!admin.mayHaveRuns) return void savePrize({ game: next });
    const rules = prizesAt(venue.settings).find(({ id }) => id === 'main');
    const counting = admin.runs.all?.filter(
      (run) => rules && isListed(run) && run.name && !whyNotForPrize(run, rules)
    );
    admin.confirmation = {
      title: 'Change the prize’s game?',
      text: `Only ${MAIN_GAMES[next]} runs will be able to win ${isolated(prize.name)}, on every device. No run is deleted: if you change back, the ${MAIN_GAMES[game]} runs count again.`,
      warnings: counting?.length
        ? [
            `This takes ${countOf(counting.length, 'run')} of ${MAIN_GAMES[game]} out of the running.`
          ]
        : [],
      action: 'Change the game',
      proceed: () => savePrize({ game: next })
    };
  }
</script>

{#if venue.policy.assist === 'always'}<p class="warning">
    Only Assist is on offer, and an Assist run cannot win.
  </p>{/if}
<Field
  label="Prize’s name"
  help="Players see it in the game and on the poster."
  required
  maxlength={LIMITS.name}
  value={prize.name}
  onchange={(name) => savePrize({ name })}
/>
<Cards legend="The prize’s game" options={GAMES} value={game} onchange={askToChangeGame} />
<div class="columns fields">
  <Field
    label="From"
    type="datetime-local"
    value={prize.from}
    onchange={(from) => savePrize({ from })}
  />
  <Field
    label="Until"
    type="datetime-local"
    value={prize.until}
    onchange={(until) => savePrize({ until })}
  />
</div>
<small class="soft">
  A run counts if it starts between these times, in {zoneName(venue.calendar.timeZone)}. Leave a
  time empty for no limit.
</small>
{#if !prize.until}
  <p>The prize has no deadline. Runs count until you close the board.</p>
{:else if prize.until <= prize.from}
  <p class="warning">The hours end before they begin, so no run can count.</p>
{:else}
  <p>The deadline is {prize.until.replace('T', ' ')}.</p>
{/if}
<div class="columns fields">
  <Field
    label="Attempts per name"
    help="With a limit, players give their name before they play. Use 0 for no limit."
    type="number"
    min={0}
    max={99}
    value={prize.attempts}
    onchange={(count) => savePrize({ attempts: Number(count) })}
  />
  <Field
    label="Winning places"
    type="number"
    min={1}
    max={10}
    value={prize.places}
    onchange={(count) => savePrize({ places: Number(count) })}
  />
</div>
