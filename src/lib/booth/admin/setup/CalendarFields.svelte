<script lang="ts">
  import Field from '$lib/booth/admin/Field.svelte';
  import Fold from '$lib/booth/admin/Fold.svelte';
  import { hourOptions, zoneName, zoneOptions } from '$lib/booth/admin/zones';
  import type { Calendar } from '$lib/core/calendar';

  interface Props {
    calendar: Calendar;
    onchange: (changes: Partial<Calendar>) => unknown;
  }

  let { calendar, onchange }: Props = $props();
</script>

<Fold title="Date and time" hint="The boards use the time in {zoneName(calendar.timeZone)}.">
  <div class="columns fields">
    <Field
      label="Time zone"
      options={zoneOptions(calendar.timeZone)}
      value={calendar.timeZone}
      onchange={(timeZone) => onchange({ timeZone })}
    />
    <Field
      label="A new day starts at"
      options={hourOptions()}
      value={calendar.dayStartsAt}
      onchange={(hour) => onchange({ dayStartsAt: Number(hour) })}
    />
  </div>
</Fold>
