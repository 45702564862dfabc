<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { themeText } from '$lib/event/theme-text';
  import { THEMES, type Colours, type Theme } from '$lib/event/themes';
  import { venue } from '$lib/event/venue.svelte';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import Cards from './Cards.svelte';
  import { isSameColours, themesFromLogo } from './proposals';

  const colourNames: [keyof Colours, string][] = $derived([
    ['primary', 'Main colour'],
    ['deep', 'Panel colour'],
    ['stage', 'Background'],
    ['glow', 'Highlight']
  ]);

  const admin = useAdmin();
  const { logo } = $derived(look.pictures);
  const drawn = $derived(venue.theme.colours);
  const chosen = $derived(venue.brand?.colours ?? drawn);
  let proposed = $state.raw<Theme[]>([]);

  $effect(() => {
    let isCurrent = true;
    void themesFromLogo(logo).then((themes) => isCurrent && (proposed = themes));
    return () => (isCurrent = false);
  });

  function noteOn(part: keyof Colours): string | undefined {
    return drawn[part] === chosen[part].toLowerCase()
      ? undefined
      : `It is shown as ${drawn[part]}.`;
  }
</script>

{#snippet themeCards(legend: string, themes: Theme[])}
  {const byName = $derived(Object.fromEntries(themes.map(({ name, colours }) => [name, colours])))}
  <Cards
    {legend}
    options={themes.map(({ name }) => ({ id: name, name }))}
    value={themes.find(({ colours }) => isSameColours(colours, drawn))?.name}
    onchange={(name) => admin.saveBrand({ colours: byName[name] })}
  >
    {#snippet picture(name)}
      {const { primary, deep, stage, glow } = $derived(byName[name])}
      <svg viewBox="0 0 60 40" aria-hidden="true">
        <rect width="60" height="40" fill={stage} />
        <rect y="20" width="60" height="20" fill={deep} />
        <rect x="8" y="7" width="30" height="6" rx="3" fill={glow} />
        <rect x="22" y="18" width="31" height="15" rx="4" fill={primary} />
      </svg>
    {/snippet}
  </Cards>
{/snippet}

{#if proposed.length > 0}{@render themeCards('From your logo', proposed)}{/if}
{@render themeCards(
  'Ready-made',
  Object.values(THEMES).map((one) => ({ ...one, name: themeText(one.name) }))
)}
<section class="panel card">
  <h3>Or choose your own</h3>
  <div class="columns">
    {#each colourNames as [part, label] (part)}
      <Field
        {label}
        type="color"
        help={noteOn(part)}
        value={chosen[part]}
        live
        onchange={(colour) => admin.saveBrand({ colours: { ...chosen, [part]: colour } })}
      />
    {/each}
  </div>
  <small class="soft">
    The game is played on a dark stage. Where a colour would make text hard to read, a darker or
    lighter shade of it is shown.
  </small>
</section>

<style>
  section .columns {
    --column: 7rem;
  }
  svg {
    width: 3.6rem;
    border-radius: 0.4rem;
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
