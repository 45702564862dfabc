<script lang="ts" module>
  const NOTHING_ASKED = { contact: null, asksAgeGroup: false, contactKey: undefined };
</script>

<script lang="ts">
  import { venue } from '$lib/event/venue.svelte';
  import { hub } from '$lib/net/hub.svelte';
  import { legalPages } from './pages';

  const pages = $derived(venue.settings ? legalPages(venue.settings) : []);
  const { contact, asksAgeGroup, contactKey } = $derived(venue.settings ?? NOTHING_ASKED);
  const isEventDevice = $derived(!!venue.event && !venue.site);
</script>

{#each pages as { id, title, text, isDraft, isTranslation } (id)}
  <section aria-label={title}>
    <h2>{title}</h2>
    {#if isDraft}
      <p class="draft">This is a draft, which awaits the organiser’s own legal check.</p>
    {:else if isTranslation}
      <p class="draft">
        This is a translation. The organiser checked this page in another language.
      </p>
    {/if}
    {#each text.split(/\n\s*\n/) as paragraph, at (at)}<p class="own" dir="auto">
        {paragraph}
      </p>{/each}
  </section>
{/each}

<section aria-label="What this app stores">
  <h2>What this app stores</h2>
  <p>
    The app has no accounts, cookies, adverts or tracking. Whoever hosts it can see the requests for
    its files, as with any website.
  </p>
  {#if venue.policy.remembersPlayer}
    <p>
      It keeps your scores and replays, the names that you type, your settings and your progress in
      this browser, with a random id for the device. It keeps your Risk Bag matches and all that you
      enter in Savings Quest there too, and its own files, so that it works offline. To remove all
      of that, clear this site’s data in your browser.
    </p>
    <p>
      A link, picture or file that you share or export holds the name and the games that you put in
      it.
    </p>
  {:else}
    <p>
      This device keeps your score, your replay and the name that you give. It forgets your settings
      when your turn ends.
    </p>
  {/if}
  {#if isEventDevice}
    <p>
      This device is part of an event. It shares its names and games with the event’s other devices.
    </p>
    {#if (contact || asksAgeGroup) && contactKey}
      <p>
        A contact or an age group is encrypted, and only the organiser’s key opens it. It never
        appears on a leaderboard, in a link or on the big display.
      </p>
    {/if}
  {:else if venue.site}
    <p>Games that you play here are for practice. The app asks for no contact or age here.</p>
  {/if}
  {#if !hub.address}
    <p>This device is not connected to a hub, so the app sends no name or score to any server.</p>
  {:else if hub.role === 'device' || hub.role === 'organiser'}
    <p>This device sends the event’s names and games to the organiser’s server at {hub.address}.</p>
  {:else}
    <p>
      The app gets its online leaderboards from the server at {hub.address}. A name and a game go
      there only when you publish a score or play Risk Bag online.
    </p>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.6rem;
    line-height: 1.45;
    overflow-wrap: anywhere;
    user-select: text;
  }
  section:not(:first-of-type) {
    margin-top: 0.6rem;
  }
  h2 {
    font-size: 1.2rem;
    hyphens: auto;
  }
  .own {
    white-space: pre-wrap;
  }
  .draft {
    padding-left: 0.6rem;
    border-left: 3px solid var(--glow);
    font-size: max(12px, 0.85rem);
    font-weight: 700;
  }
</style>
