<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import { useAdmin } from '$lib/booth/admin/state.svelte';
  import { LIMITS, type Brand } from '$lib/event/schema';
  import { subjectWords } from '$lib/thrifty/subjects/words';
  import { LINES, usualLine, type SpokenMoment } from '$lib/thrifty/ui/play/mascot-lines';
  import PictureField from './PictureField.svelte';

  let { brand }: { brand: Brand } = $props();

  const momentNames: Record<SpokenMoment, string> = $derived({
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
    inexact: 'Money left over',
    timeout: 'Timeout'
  });

  const admin = useAdmin();
</script>

<div class="panel card">
  <PictureField name="mascot" label="Mascot’s picture" use="mascot" />
  <Field
    label="Mascot’s name"
    placeholder={subjectWords().mascot}
    maxlength={LIMITS.itemName}
    value={brand.mascotName}
    live
    onchange={(mascotName) => admin.saveBrand({ mascotName })}
  />
  <div class="columns fields">
    {#each Object.keys(LINES) as SpokenMoment[] as when (when)}
      <Field
        label={momentNames[when]}
        placeholder={usualLine(when)}
        maxlength={LIMITS.line}
        value={brand.lines[when] ?? ''}
        live
        onchange={(line) => admin.saveBrand({ lines: { ...brand.lines, [when]: line } })}
      />
    {/each}
  </div>
</div>
