<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import Fold from '$lib/booth/admin/Fold.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { changeBrand } from '$lib/booth/events/manage';
  import { LIMITS } from '$lib/event/schema';
  import { THEMES } from '$lib/event/themes';
  import { venue } from '$lib/event/venue.svelte';
  import MascotFields from './MascotFields.svelte';
  import PictureField from './PictureField.svelte';
  import { isSameColours, themesFromLogo } from './proposals';

  const admin = useAdmin();
  const { brand } = $derived(venue);

  /** A new logo brings its colours along, unless the organiser has chosen their own. */
  async function adoptColours(picture: string, before?: string): Promise<void> {
    const [[proposed], [earlier]] = await Promise.all([picture, before].map(themesFromLogo));
    const isUnchosen = [THEMES.cloud, earlier].some(
      (theme) => theme && isSameColours(theme.colours, venue.theme.colours)
    );
    if (proposed && isUnchosen) await changeBrand({ colours: proposed.colours });
  }
</script>

{#if brand}
  <section class="panel card">
    <PictureField name="logo" label="Choose a logo" use="logo" onchange={adoptColours} />
    <small class="soft">
      Use a PNG, JPEG, WebP or SVG file. Its margins are trimmed, and a dark logo gets a white card.
    </small>
    <Field
      label="Game’s name"
      placeholder="Thrifty"
      maxlength={LIMITS.title}
      value={brand.title}
      live
      onchange={(title) => admin.saveBrand({ title })}
    />
    <Field
      label="Tagline"
      maxlength={LIMITS.tagline}
      value={brand.tagline}
      live
      onchange={(tagline) => admin.saveBrand({ tagline })}
    />
  </section>
  <Fold title="App icon" hint="Your published game has this icon on a phone’s home screen.">
    <div class="panel card">
      <PictureField name="icon" label="Choose an icon" use="icon" />
      <small class="soft">Without one, it is made from your logo.</small>
    </div>
  </Fold>
  <Fold title="Mascot" hint="Give it your own picture, name and lines.">
    <MascotFields {brand} />
  </Fold>
{/if}
