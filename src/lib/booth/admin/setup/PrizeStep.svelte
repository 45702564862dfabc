<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import Fold from '$lib/booth/admin/Fold.svelte';
  import { howToWin } from '$lib/booth/admin/poster/prize-text';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { isolated } from '$lib/core/names';
  import { prizeChanges } from '$lib/event/events';
  import { MAIN_PRIZE, prizesIn, type ListedPrize } from '$lib/event/prizes';
  import { LIMITS, type Prize } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { howToClaim } from '$lib/thrifty/ui/prize-words';
  import Toggle from '$lib/ui/Toggle.svelte';
  import AddPrizes from './AddPrizes.svelte';
  import CallToActionFields from './CallToActionFields.svelte';
  import DetailsFields from './DetailsFields.svelte';
  import LegalFields from './LegalFields.svelte';
  import PrizeFields from './PrizeFields.svelte';
  import { defaultPrize } from './purposes';

  const admin = useAdmin();
  const prizes = $derived(prizesIn(venue.settings).sort((a, b) => a.from.localeCompare(b.from)));
  const isSeveral = $derived(prizes.some(({ id }) => id !== MAIN_PRIZE));
  const isClosed = (id: string): boolean => !!record.state?.facts.results[id];
  let isAdding = $state(false);
  let lastUsed: Prize = { ...defaultPrize(), game: venue.policy.frontGame };

  function switchPrize(on: boolean): void {
    lastUsed = venue.settings?.prize ?? lastUsed;
    void admin.saveSettings({ prize: on ? lastUsed : null });
  }

  function askToRemove({ id, name }: ListedPrize): void {
    admin.confirmation = {
      title: 'Remove this prize?',
      text: `${isolated(name)} is removed on every device, and nobody wins it. No run is deleted.`,
      action: 'Remove it',
      proceed: () => admin.saveSettings(prizeChanges({ [id]: null }))
    };
  }
</script>

{#snippet closed()}
  <p>The prize is closed. To change it, reopen it under “After the day” on the lead device.</p>
{/snippet}

{#if isSeveral}
  <h3>Prizes</h3>
  {#each prizes as prize (prize.id)}
    <Fold title={prize.name} hint={howToWin(prize)}>
      <section class="panel card">
        {#if isClosed(prize.id)}
          {@render closed()}
        {:else}
          <PrizeFields {prize} />
          <button class="button danger" onclick={() => askToRemove(prize)}>
            Remove this prize
          </button>
        {/if}
      </section>
    </Fold>
  {/each}
{:else}
  <section class="panel card">
    <h3>A prize</h3>
    {#if isClosed(MAIN_PRIZE)}
      {@render closed()}
    {:else}
      <Toggle
        label="Run a prize board"
        help="Only games on a device in booth mode can win."
        checked={prizes.length > 0}
        onchange={switchPrize}
      />
      {#if prizes[0]}<PrizeFields prize={prizes[0]} />{/if}
    {/if}
  </section>
{/if}
{#if prizes.length > 0}
  <section class="panel card">
    <button class="button" onclick={() => (isAdding = true)}>Add more prizes</button>
    {#if prizes.length > 1}
      <Toggle
        label="One prize a person"
        help="Whoever holds a prize is passed over for those that you close later."
        checked={venue.settings?.onePrizeEach ?? true}
        onchange={(onePrizeEach) => admin.saveSettings({ onePrizeEach })}
      />
    {/if}
    <Field
      label="How winners claim"
      type="textarea"
      help="It is shown with the winners."
      placeholder={howToClaim(null)}
      maxlength={LIMITS.howToClaim}
      value={venue.settings?.howToClaim ?? ''}
      onchange={(text) => admin.saveSettings({ howToClaim: text })}
    />
  </section>
{/if}
{#if isAdding}<AddPrizes onclose={() => (isAdding = false)} />{/if}
<CallToActionFields />
<Fold title="Details to ask players for" hint="Ask for a contact or an age group.">
  <DetailsFields />
</Fold>
<Fold title="Legal pages" hint="Check your imprint, privacy notice and prize terms.">
  {#if venue.settings}<LegalFields settings={venue.settings} />{/if}
</Fold>
