<script lang="ts">
  import { contrastWarnings } from '$lib/booth/admin/contrast-check';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import Field from '$lib/booth/admin/Field.svelte';
  import LookPreview from '$lib/booth/admin/LookPreview.svelte';
  import PictureField from '$lib/booth/admin/PictureField.svelte';
  import SponsorFields from '$lib/booth/admin/SponsorFields.svelte';
  import { changeBrand } from '$lib/booth/events/manage';
  import { PRODUCT_NAMES } from '$lib/event/games';
  import { tidyAddress } from '$lib/event/practice-link';
  import { LIMITS, type Brand } from '$lib/event/schema';
  import { THEMES, type Colours } from '$lib/event/themes';
  import { venue } from '$lib/event/venue.svelte';
  import { CATEGORIES } from '$lib/thrifty/rules/constants';
  import { CATEGORY_NAMES } from '$lib/thrifty/title-text';
  import { LINES, type SpokenMoment } from '$lib/thrifty/ui/play/mascot-lines';

  const COLOUR_NAMES: [keyof Colours, string][] = [
    ['primary', 'Main colour'],
    ['deep', 'Panel colour'],
    ['stage', 'Background'],
    ['glow', 'Highlight']
  ];
  const MOMENT_NAMES: Record<SpokenMoment, string> = {
    firstRound: 'First round',
    roundStart: 'A new round',
    finalRound: 'Last round',
    cheap: 'Cheap catch',
    fair: 'Fair catch',
    dear: 'Expensive catch',
    goodPowerUp: 'Good power-up',
    badPowerUp: 'Bad power-up',
    oneSlotLeft: 'One slot left',
    lowBudget: 'Low budget',
    lowTime: 'Low time',
    cleared: 'Cleared',
    perfect: 'Perfect budget',
    bust: 'Bust',
    inexact: 'Credits left over',
    timeout: 'Timeout'
  };

  const admin = useAdmin();
  const { brand } = $derived(venue);
  const save = (changes: Partial<Brand>): Promise<void> =>
    admin.attempt(() => changeBrand(changes));
  let moment = $state<SpokenMoment>('cheap');

  const saveLink = (product: string, typed: string): Promise<void> =>
    admin.attempt(() =>
      changeBrand({ productLinks: { ...brand?.productLinks, [product]: tidyAddress(typed) } })
    );

  function saveLine(when: SpokenMoment, line: string): void {
    moment = when;
    void save({ lines: { ...brand?.lines, [when]: line } });
  }
</script>

{#if brand}
  <div class="columns">
    <LookPreview {moment} />
    <div class="stack">
      <section class="panel card">
        <h2>Name and colours</h2>
        <Field
          label="Game’s name"
          placeholder="Thrifty"
          maxlength={LIMITS.title}
          value={brand.title}
          live
          onchange={(title) => save({ title })}
        />
        <Field
          label="Tagline"
          maxlength={LIMITS.tagline}
          value={brand.tagline}
          live
          onchange={(tagline) => save({ tagline })}
        />
        <PictureField name="logo" label="Logo" use="logo" />
        <div class="columns fields">
          {#each COLOUR_NAMES as [part, label] (part)}
            <Field
              {label}
              type="color"
              value={brand.colours[part]}
              live
              onchange={(colour) => save({ colours: { ...brand.colours, [part]: colour } })}
            />
          {/each}
        </div>
        {#each contrastWarnings(brand.colours) as warning (warning)}<p class="warning" role="alert">
            {warning}
          </p>{/each}
        <div class="row">
          {#each Object.values(THEMES) as { name, colours } (name)}
            <button class="button" onclick={() => save({ colours })}>Use {name}</button>
          {/each}
        </div>
      </section>
      <section class="panel card">
        <h2>Items</h2>
        {#each CATEGORIES as category (category)}
          {const usual = $derived(CATEGORY_NAMES[category])}
          <div class="row item">
            <div class="grow">
              <Field
                label="{usual} is called"
                placeholder={usual}
                maxlength={LIMITS.itemName}
                value={brand.itemNames[category] ?? ''}
                live
                onchange={(name) => save({ itemNames: { ...brand.itemNames, [category]: name } })}
              />
            </div>
            <PictureField name={category} label="{usual} picture" use="item" />
          </div>
        {/each}
      </section>
      <SponsorFields sponsor={brand.sponsor} />
      <section class="panel card">
        <h2>Product links</h2>
        <p class="soft">
          Savings Quest shows each link beside the lesson about that product. In booth mode it shows
          a QR code instead.
        </p>
        {#each Object.entries(PRODUCT_NAMES) as [product, name] (product)}
          <Field
            label="{name} link"
            placeholder="https://"
            maxlength={280}
            value={brand.productLinks?.[product] ?? ''}
            onchange={(typed) => saveLink(product, typed)}
          />
        {/each}
      </section>
      <section class="panel card">
        <h2>Mascot</h2>
        <Field
          label="Mascot’s name"
          placeholder="Junie"
          maxlength={LIMITS.itemName}
          value={brand.mascotName}
          live
          onchange={(mascotName) => save({ mascotName })}
        />
        <div class="columns fields">
          {#each Object.keys(LINES) as SpokenMoment[] as when (when)}
            <Field
              label={MOMENT_NAMES[when]}
              placeholder={LINES[when].text}
              maxlength={LIMITS.line}
              value={brand.lines[when] ?? ''}
              live
              onchange={(line) => saveLine(when, line)}
            />
          {/each}
        </div>
      </section>
    </div>
  </div>
{/if}

<style>
  .row.item {
    align-items: end;
  }
</style>
