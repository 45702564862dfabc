<script lang="ts">
  import Fold from '$lib/booth/admin/Fold.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { OTHER_GAMES } from '$lib/event/games';
  import type { EventSettings, MainGame } from '$lib/event/schema';
  import { hasPrizeFor, prizesIn } from '$lib/event/prizes';
  import { venue } from '$lib/event/venue.svelte';
  import { rulesAt } from '$lib/thrifty/event-rules';
  import { MODE_TEXT } from '$lib/thrifty/mode-text';
  import type { Mode } from '$lib/thrifty/rules/constants';
  import Toggle from '$lib/ui/Toggle.svelte';
  import BoothRules from './BoothRules.svelte';
  import Cards from './Cards.svelte';
  import { mainGames, offerIdOf, withFrontGame, withOffer } from './offers';
  import ProductLinks from './ProductLinks.svelte';
  import SponsorFields from './SponsorFields.svelte';

  const admin = useAdmin();
  const { settings } = $derived(venue);
  const { frontGame } = $derived(venue.policy);
  const prizeGame = $derived(prizesIn(settings).find(({ game }) => game !== frontGame)?.game);
  const fronts = $derived(
    (Object.keys(mainGames()) as MainGame[]).map((id) => ({
      id,
      name: mainGames()[id],
      help: MODE_TEXT[id].rule(rulesAt(settings, false, id))
    }))
  );
  const extras = $derived([
    ...(Object.keys(MODE_TEXT) as Mode[])
      .filter((mode) => mode !== frontGame && !hasPrizeFor(settings, mode))
      .map((mode) => ({ id: offerIdOf(mode), name: MODE_TEXT[mode].name })),
    ...Object.entries(OTHER_GAMES).map(([id, { name }]) => ({ id, name }))
  ]);

  /** The prize follows the front game until someone may have played for it. */
  function chooseFront(game: MainGame, current: EventSettings): Promise<void> {
    const { prize } = current;
    const follows =
      prize &&
      prizesIn(current).length === 1 &&
      hasPrizeFor(current, frontGame) &&
      !admin.mayHaveRuns;
    const changes = withFrontGame(current, game);
    return admin.saveSettings(follows ? { ...changes, prize: { ...prize, game } } : changes);
  }
</script>

{#if settings}
  <Cards
    legend="The front game, which Play starts"
    options={fronts}
    value={frontGame}
    onchange={(game) => chooseFront(game, settings)}
  />
  {#if prizeGame}<p class="warning">
      A prize is for {mainGames()[prizeGame]}, so that game is on offer too. Games started with Play
      cannot win it.
    </p>{/if}
  <section class="panel card">
    <fieldset>
      <legend>More games, at the booth and on your site</legend>
      <div class="columns fields">
        {#each extras as { id, name } (id)}
          <Toggle
            label={name}
            checked={settings.offers.includes(id)}
            onchange={(on) => admin.saveSettings({ offers: withOffer(settings.offers, id, on) })}
          />
        {/each}
      </div>
    </fieldset>
    {#if settings.brand.subject && settings.brand.subject !== 'esports'}
      <small class="soft">
        Risk Bag and Savings Quest do not follow your subject. They show cartoon bombs and swords.
      </small>
    {/if}
  </section>
  <Fold title="Rules at the booth" hint="Set the speeds, replays, waiting time and blocked words.">
    <BoothRules {settings} />
  </Fold>
  <Fold title="Sponsored drops" hint="Let a sponsor’s gift fall among the items.">
    <SponsorFields sponsor={settings.brand.sponsor} />
  </Fold>
  <Fold title="Product links" hint="Lead from Savings Quest’s lessons to your own products.">
    <ProductLinks brand={settings.brand} />
  </Fold>
{/if}

<style>
  fieldset .columns {
    gap: 0 0.8rem;
  }
</style>
