<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { plural } from '$lib/core/format';
  import { isolated } from '$lib/core/names';
  import { prizeChanges } from '$lib/event/events';
  import type { ListedPrize } from '$lib/event/prizes';
  import { LIMITS, type MainGame, type Prize } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { whyNotForPrize } from '$lib/thrifty/boards/eligibility';
  import { isListed } from '$lib/thrifty/boards/standings';
  import { prizesAt } from '$lib/thrifty/prize-rules';
  import Toggle from '$lib/ui/Toggle.svelte';
  import Cards from './Cards.svelte';
  import { mainGames } from './offers';
  import PrizeHours from './PrizeHours.svelte';

  let { prize }: { prize: ListedPrize } = $props();

  const games: { id: MainGame; name: string; help: string }[] = $derived([
    { id: 'classic', name: mainGames().classic, help: 'The best scores win.' },
    { id: 'showdown', name: mainGames().showdown, help: 'The best scores against one rival win.' }
  ]);

  const finals: [string, string][] = $derived([
    ['0', 'No final: the board decides'],
    ...[2, 4, 8, 16].map((count): [string, string] => [`${count}`, `The top ${count} players`])
  ]);

  const admin = useAdmin();
  const { game } = $derived(prize);

  function savePrize(changes: Partial<Prize>): Promise<void> {
    const { id, ...fields } = prize;
    return admin.saveSettings(prizeChanges({ [id]: { ...fields, ...changes } }));
  }

  function askToChangeGame(next: MainGame): void {
    if (!admin.mayHaveRuns) return void savePrize({ game: next });
    const rules = prizesAt(venue.settings).find(({ id }) => id === prize.id);
    const counting = admin.runs.all?.filter(
      (run) => rules && isListed(run) && run.name && !whyNotForPrize(run, rules)
    );
    admin.confirmation = {
      title: 'Change the prize’s game?',
      text: `Only ${mainGames()[next]} runs will be able to win ${isolated(prize.name)}, on every device. No run is deleted: if you change back, the ${mainGames()[game]} runs count again.`,
      warnings: counting?.length
        ? [
            plural(
              counting.length,
              [
                'This takes # run of {game} out of the running.',
                'This takes # runs of {game} out of the running.'
              ],
              { game: mainGames()[game] }
            )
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
<Cards legend="The prize’s game" options={games} value={game} onchange={askToChangeGame} />
<PrizeHours saved={prize} onchange={savePrize} />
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
<Field
  label="Final"
  help="Some deals are luckier than others. In a final, both players of each match play the same unseen rounds of Classic."
  options={finals}
  value={prize.finalists ?? 0}
  onchange={(count) => savePrize({ finalists: Number(count) })}
/>
<Toggle
  label="Hold a draw too"
  help="One more player wins by lot. Each player without a place has one ticket."
  checked={prize.draw ?? true}
  onchange={(draw) => savePrize({ draw })}
/>
