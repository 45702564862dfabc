<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { formatList } from '$lib/core/format';
  import { currentLanguage } from '$lib/core/language';
  import { withOrganiser } from '$lib/event/legal/consents';
  import { legalPages, type LegalPage } from '$lib/event/legal/pages';
  import { LIMITS, type EventSettings } from '$lib/event/schema';
  import Toggle from '$lib/ui/Toggle.svelte';

  let { settings }: { settings: EventSettings } = $props();

  const admin = useAdmin();
  const organiser = $derived(settings.organiser ?? { name: '', address: '', email: '' });

  const describe = (changes: Partial<typeof organiser>): Promise<void> =>
    admin.saveSettings({ organiser: { ...organiser, ...changes } });

  function rename(name: string): void {
    const contact = settings.contact && withOrganiser(settings.contact, organiser.name, name);
    void admin.saveSettings({ organiser: { ...organiser, name }, ...(contact && { contact }) });
  }

  function save({ id, basedOn }: LegalPage, text: string | undefined, isChecked: boolean): void {
    void admin.saveSettings({
      [id]: { text: text?.trim() || undefined, basedOn, isChecked, language: currentLanguage() }
    });
  }

  function askToReset(page: LegalPage): void {
    admin.confirmation = {
      title: 'Go back to the template?',
      text: 'Your own words on this page are replaced by the template, filled from today’s settings.',
      action: 'Replace my words',
      proceed: () => save(page, undefined, false)
    };
  }
</script>

<section class="panel card">
  <p class="soft">
    Players open these pages wherever they are asked for a name, and on your published site. They
    are drafts, filled from your settings, and are not legal advice. Fill each gap in square
    brackets, and have them checked.
  </p>
  <Field
    label="Organiser’s name"
    maxlength={LIMITS.address}
    value={organiser.name}
    onchange={rename}
  />
  <Field
    label="Postal address"
    type="textarea"
    maxlength={LIMITS.address}
    value={organiser.address}
    onchange={(address) => describe({ address })}
  />
  <Field
    label="Email for questions about data"
    type="email"
    maxlength={LIMITS.address}
    value={organiser.email}
    onchange={(email) => describe({ email })}
  />
</section>
{#each legalPages(settings) as page (page.id)}
  <section class="panel card">
    <Field
      label={page.title}
      help={page.isEdited
        ? 'These are your own words, which do not follow the settings.'
        : 'This text follows the settings until you edit it.'}
      type="textarea"
      maxlength={LIMITS.legalPage}
      value={page.text}
      onchange={(text) => save(page, text, false)}
    />
    {#if page.isOutdated}
      <p class="warning">The settings have changed since, so check this page again.</p>
    {/if}
    {#if page.gaps.length > 0}
      <p>
        This page stays a draft, and cannot be marked as checked, until you replace what is in
        square brackets: <bdi>{formatList(page.gaps)}</bdi>
      </p>
    {:else}
      <Toggle
        label="{page.title}: we have checked it"
        help="Until then, players see it marked as a draft."
        checked={!page.isDraft}
        onchange={(isOn) => save(page, settings[page.id]?.text, isOn)}
      />
    {/if}
    {#if page.isEdited}
      <div class="row">
        <button class="button" onclick={() => askToReset(page)}>Go back to the template</button>
      </div>
    {/if}
  </section>
{/each}

<style>
  section + section :global(textarea) {
    min-height: 14rem;
  }
</style>
