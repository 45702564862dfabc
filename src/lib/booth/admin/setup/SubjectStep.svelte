<script lang="ts">
  import Fold from '$lib/booth/admin/Fold.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { SUBJECT_IDS, type SubjectId } from '$lib/core/subject-ids';
  import { venue } from '$lib/event/venue.svelte';
  import { PRICE_Y } from '$lib/thrifty/art/gear';
  import { fetchSubject } from '$lib/thrifty/subjects/chosen.svelte';
  import type { Subject } from '$lib/thrifty/subjects/subject';
  import Art from '$lib/ui/Art.svelte';
  import { fail } from '$lib/core/errors/error';
  import { changeBrand } from '$lib/booth/events/manage';
  import Cards from './Cards.svelte';
  import ItemFields from './ItemFields.svelte';
  import NameFields from './NameFields.svelte';
  import PictureField from './PictureField.svelte';
  import { subjectPicture } from './subject-picture';

  const about: Record<SubjectId, { name: string; help: string }> = $derived({
    esports: { name: 'An esports squad', help: 'Buy gear for five players. It shows a handgun.' },
    flat: { name: 'A first flat', help: 'Furnish five corners with beds, sofas and plants.' },
    teen: {
      name: /* @wc-include */ 'A teenager’s week',
      help: 'Make pocket money last from Monday to Friday.'
    }
  });
  const options = $derived(SUBJECT_IDS.map((id) => ({ id, ...about[id] })));

  const admin = useAdmin();
  const { brand } = $derived(venue);
  let fetched = $state.raw<Partial<Record<SubjectId, Subject>>>({});

  const isAtHand = (id: SubjectId): boolean => id === 'esports' || id in fetched;

  async function fetchOne(id: SubjectId): Promise<void> {
    const subject = isAtHand(id) ? null : await fetchSubject(id).catch(() => null);
    if (subject) fetched = { ...fetched, [id]: subject };
  }

  async function choose(id: SubjectId): Promise<void> {
    if (!isAtHand(id)) await fetchOne(id);
    if (!isAtHand(id)) fail('event.subjectNotLoaded');
    await changeBrand({ subject: id });
  }

  SUBJECT_IDS.forEach(fetchOne);
</script>

{#if brand}
  <Cards
    legend="Subject"
    hideLegend
    {options}
    value={brand.subject ?? 'esports'}
    onchange={(id) => admin.attempt(() => choose(id))}
  >
    {#snippet picture(id)}
      <svg viewBox="0 0 210 190" class="display" aria-hidden="true">
        {#if isAtHand(id)}
          {const { layers, prices } = $derived(subjectPicture(fetched[id], venue.theme.colours))}
          <Art {layers} />
          {#each prices as { x, y, text } (x)}
            <text {x} y={y + PRICE_Y + 9} font-size="25" text-anchor="middle" fill="#fff">
              {text}
            </text>
          {/each}
        {/if}
      </svg>
    {/snippet}
  </Cards>
  <small class="soft">
    The subject changes pictures and words. The rules and the scores stay the same.
  </small>
  <Fold title="Items" hint="Rename what falls, or use your own pictures.">
    <ItemFields {brand} />
  </Fold>
  <Fold title="Names" hint="Rename the currency, the rounds and the ranks.">
    <NameFields {brand} />
  </Fold>
  <Fold title="Catcher and backdrop" hint="Use your own pictures.">
    <div class="panel card">
      <PictureField name="catcher" label="Catcher’s picture" use="mascot" />
      <PictureField name="backdrop" label="Backdrop’s picture" use="backdrop" />
      <small class="soft">The backdrop is dimmed, so that the prices stay easy to read.</small>
    </div>
  </Fold>
{/if}

<style>
  svg {
    flex: none;
    width: 7.5rem;
  }
</style>
