<script lang="ts">
  import Fold from '$lib/booth/admin/Fold.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import type { Prize } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import Toggle from '$lib/ui/Toggle.svelte';
  import CallToActionFields from './CallToActionFields.svelte';
  import DetailsFields from './DetailsFields.svelte';
  import LegalFields from './LegalFields.svelte';
  import PrizeFields from './PrizeFields.svelte';
  import { DEFAULT_PRIZE } from './purposes';

  const admin = useAdmin();
  const prize = $derived(venue.settings?.prize);
  let lastUsed: Prize = { ...DEFAULT_PRIZE, game: venue.policy.frontGame };

  function switchPrize(on: boolean): void {
    lastUsed = prize ?? lastUsed;
    void admin.saveSettings({ prize: on ? lastUsed : null });
  }
</script>

<section class="panel card">
  <h3>A prize</h3>
  {#if venue.event?.result}
    <p>The prize is closed. To change it, reopen it under “After the day” on the lead device.</p>
  {:else}
    <Toggle
      label="Run a prize board"
      help="Only games on a device in booth mode can win."
      checked={!!prize}
      onchange={switchPrize}
    />
    {#if prize}<PrizeFields {prize} />{/if}
  {/if}
</section>
<CallToActionFields />
<Fold title="Details to ask players for" hint="Ask for a contact or an age group.">
  <DetailsFields />
</Fold>
<Fold title="Legal pages" hint="Check your imprint, privacy notice and prize terms.">
  {#if venue.settings}<LegalFields settings={venue.settings} />{/if}
</Fold>
