<!-- Turns the current event into a site of its own. It needs the admin's style sheet. -->
<script lang="ts">
  import { canonical } from '$lib/core/canonical';
  import { explain } from '$lib/core/errors/explain';
  import { canShare, shareFile } from '$lib/device/share-file';
  import type { BoothEvent } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import CarryOn from './CarryOn.svelte';
  import { drawPictures } from './draw-pictures';
  import { fetchDescription } from './fetch-app';
  import { makeZip } from './make-zip';
  import { publicSettings, titleOf } from './site/public-event';

  let progress = $state<number | null>(null);
  let made = $state.raw<{ file: File; from: string; isSaved: boolean } | null>(null);
  let failure = $state('');

  /** Changes when, and only when, the site would. */
  const contentOf = ({ id, settings, pictures }: BoothEvent): string =>
    canonical([id, publicSettings(settings), settings.publicAddress, pictures.revision]);

  const { event } = $derived(venue);
  const isOutdated = $derived(!!made && !!event && made.from !== contentOf(event));
  const needsTap = $derived(!!made && !made.isSaved && !isOutdated);

  async function save(): Promise<void> {
    if (made) made = { ...made, isSaved: await shareFile(made.file) };
  }

  async function publish(current: BoothEvent): Promise<void> {
    if (progress !== null) return;
    if (needsTap) return save();
    [progress, made, failure] = [0, null, ''];
    let isMaking = true;
    try {
      // Files may still arrive after one has failed.
      const file = await makeZip(current, (share) => isMaking && (progress = share));
      made = { file, from: contentOf(current), isSaved: false };
      // A share sheet opens only straight from a tap, so it takes a second one.
      if (!canShare(file)) await save();
    } catch (error) {
      failure = explain(error);
    }
    isMaking = false;
    progress = null;
  }
</script>

{#if event}
  <section class="panel card">
    <div class="columns">
      <figure>
        {#await Promise.all( [drawPictures(event), fetchDescription(event.settings)] ) then [{ preview, icons }, description]}
          <img class="preview" src={preview} alt="What a link to your site will show" />
          <figcaption>
            {#if icons}<img src={icons.apple} alt="Your app’s icon" />{/if}
            <span>
              <b><bdi>{titleOf(event.settings)}</bdi></b>
              <small class="soft"><bdi>{description}</bdi></small>
            </span>
          </figcaption>
        {:catch error}
          <p class="warning">{explain(error)}</p>
        {/await}
      </figure>
      <div class="stack">
        <p>
          <b>Anyone with the address can see</b> the event’s name, look, pictures, texts and links, its
          sponsor, its time zone, its games and their settings, the prizes with their hours, and your
          legal pages with your address and consent texts.
        </p>
        <p>
          <b>The site never holds</b> a score, a player’s name, contact details, your PIN, a key, a hub’s
          token or your blocked words. Visitors play for practice, and their scores stay on their phones.
        </p>
      </div>
    </div>

    <ol>
      <li>
        <h3>1. Download the site</h3>
        <div class="row">
          <button
            class="button primary"
            aria-busy={progress !== null}
            onclick={() => publish(event)}
          >
            {#if progress !== null}Packing…{:else if needsTap}Ready. Tap to save or share{:else}Download
              site (ZIP){/if}
          </button>
          {#if progress !== null}<progress aria-label="Packing the site" value={progress}
            ></progress>{/if}
        </div>
        {#if failure}
          <p class="warning" role="alert">{failure}</p>
        {:else if made?.isSaved}
          <p class="success" role="status">Your site is in <bdi>{made.file.name}</bdi>.</p>
        {/if}
      </li>
      <li>
        <h3>2. Put it on the web</h3>
        <p class="soft">
          Upload the ZIP, or all that is in it, to a host for static sites, such as Cloudflare Pages
          or Netlify. To change the site later, upload a new ZIP to the same address. Phones update
          by themselves and keep their scores.
        </p>
      </li>
      <li>
        <h3>3. Carry on at your site</h3>
        <CarryOn {event} />
      </li>
    </ol>
    <!-- It comes last, because it appears as the address is left, and must not move a button under a tap. -->
    {#if isOutdated}
      <p class="warning" role="status">
        The event or its address has changed since your download. Publish again to bring the site up
        to date.
      </p>
    {/if}
  </section>
{/if}

<style>
  figure {
    max-width: 26rem;
    margin: 0;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .preview {
    display: block;
    width: 100%;
    aspect-ratio: 1200 / 630;
  }
  figcaption {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.6rem;
  }
  figcaption img {
    width: 3rem;
    height: 3rem;
    border: 1px solid var(--line);
    border-radius: 22%;
  }
  ol {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5rem;
    padding: 0.8rem 0;
    border-top: 1px solid var(--line);
  }
  li:last-child {
    padding-bottom: 0;
  }
  h3 {
    margin: 0;
    font-size: 1.05rem;
  }
</style>
