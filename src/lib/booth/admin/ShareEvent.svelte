<script lang="ts">
  import { writeEventPack } from '$lib/booth/backup/files';
  import CyclingCode from '$lib/ui/codes/CyclingCode.svelte';
  import { QUICK_CODES, toFrames } from '$lib/ui/codes/frames';
  import { NO_PICTURES } from '$lib/event/events';
  import type { BoothEvent } from '$lib/event/schema';
  import { useAdmin } from './state.svelte';
  import ExportButton from './ExportButton.svelte';

  let { event }: { event: BoothEvent } = $props();

  /** Ten seconds of codes. Beyond that the pictures are left to the file. */
  const MOST_FRAMES = 100;
  const admin = useAdmin();
  let isShown = $state(false);
  const whole = $derived(isShown ? toFrames(writeEventPack(event)) : []);
  const hasRoom = $derived(whole.length <= MOST_FRAMES);
</script>

<section class="panel card">
  <h2>Add a device</h2>
  <p class="soft">
    Open Set-up on the other device, and scan this join code or open the event pack there. Do it
    again whenever you change the event.
  </p>
  <div class="row">
    <button class="button primary" onclick={() => (isShown = !isShown)}>
      {isShown ? 'Hide join code' : 'Show join code'}
    </button>
    <ExportButton
      label="Export event pack"
      prepare={async () => ({ file: admin.file(writeEventPack(event), 'event', 'json') })}
    />
  </div>
  {#if isShown}
    <CyclingCode
      perSecond={QUICK_CODES.perSecond}
      frames={hasRoom ? whole : toFrames(writeEventPack({ ...event, pictures: NO_PICTURES }))}
    />
    {#if !hasRoom}<p class="warning">
        The pictures are too large for a QR code. Use the event pack to copy them too.
      </p>{/if}
  {/if}
</section>
