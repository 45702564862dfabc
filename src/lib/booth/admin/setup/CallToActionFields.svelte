<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { changeBrand } from '$lib/booth/events/manage';
  import CallToAction from '$lib/event/CallToAction.svelte';
  import { LIMITS } from '$lib/event/schema';
  import { venue } from '$lib/event/venue.svelte';
  import { secureLink } from './secure-link';

  const usualWords = $derived('Find out more');

  const admin = useAdmin();
  const call = $derived(venue.brand?.callToAction);
  /** Words that have no link yet, and so cannot be saved. */
  let waitingWords = $state('');
  const words = $derived(call?.words ?? waitingWords);

  function save(typedWords: string, typedLink: string): Promise<void> {
    waitingWords = typedWords;
    return admin.attempt(async () => {
      const link = secureLink(typedLink, LIMITS.link);
      const callToAction = link ? { words: typedWords.trim() || usualWords, link } : null;
      if (callToAction || call) await changeBrand({ callToAction });
    });
  }
</script>

<section class="panel card">
  <h3>Your call to action</h3>
  <p class="soft">
    Invite players to a page of yours at game over. It is a button on a phone, and a QR code at the
    booth.
  </p>
  <div class="columns fields">
    <Field
      label="Its link"
      placeholder="https://"
      value={call?.link ?? ''}
      onchange={(link) => save(words, link)}
    />
    <Field
      label="Its words"
      placeholder={usualWords}
      maxlength={LIMITS.callToAction}
      value={words}
      onchange={(typed) => save(typed, call?.link ?? '')}
    />
  </div>
  {#if call}
    <div class="columns fields samples">
      <CallToAction asCode={false} />
      <CallToAction asCode />
    </div>
  {:else if waitingWords}
    <p class="warning">The words are not saved until they have a link that starts with https://.</p>
  {/if}
</section>

<style>
  .columns.samples {
    --column: 15rem;
    align-items: center;
  }
</style>
