<script lang="ts">
  import { writeEventPack } from '$lib/booth/backup/files';
  import { toFrameStream } from '$lib/ui/codes/frames';
  import TextCodes from '$lib/ui/codes/TextCodes.svelte';
  import { NO_PICTURES } from '$lib/event/events';
  import type { BoothEvent } from '$lib/event/schema';
  import { useAdmin } from './state.svelte';
  import ExportButton from './ExportButton.svelte';

  let { event }: { event: BoothEvent } = $props();

  /** Ten seconds of codes. Beyond that the pictures are left to the file. */
  const MOST_FRAMES = 100;
  const admin = useAdmin();
  let isShown = $state(false);
  const whole = $derived(writeEventPack(event));
  const hasRoom = $derived(toFrameStream(whole).partCount <= MOST_FRAMES);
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
    <TextCodes text={hasRoom ? whole : writeEventPack({ ...event, pictures: NO_PICTURES })} />
    {#if !hasRoom}<p class="warning">
        The pictures are too large for a QR code. Use the event pack to copy them too.
      </p>{/if}
  {/if}
</section>
