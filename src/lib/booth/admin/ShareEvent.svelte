<script lang="ts">
  import CodeExchange from '$lib/booth/hand-over/CodeExchange.svelte';
  import { drawPictures } from '$lib/booth/publish/draw-pictures';
  import { NO_PICTURES } from '$lib/event/events';
  import type { BoothEvent } from '$lib/event/schema';
  import { eventOf, leadHintOf } from '$lib/thrifty/record/facts';
  import { writeEventPack } from '$lib/thrifty/record/files';
  import { MAX_PICTURE_BYTES } from '$lib/thrifty/record/hand-over';
  import { invite } from '$lib/thrifty/record/lead-actions';
  import { record } from '$lib/thrifty/runs/current-record.svelte';
  import { inRecord } from '$lib/thrifty/runs/record';
  import ExportButton from './ExportButton.svelte';
  import { useAdmin } from './state.svelte';

  let { event }: { event: BoothEvent } = $props();

  const admin = useAdmin();
  let joinCode = $state('');
  const hasRoom = $derived(JSON.stringify(event.pictures).length <= MAX_PICTURE_BYTES);

  async function pack(withPictures: boolean, drawn?: object): Promise<string> {
    await record.edits.recover();
    return inRecord(async (log) => {
      await invite(log);
      const { facts } = log.state;
      const pictures = withPictures ? await log.readPictures() : NO_PICTURES;
      return writeEventPack(eventOf(facts, pictures) ?? event, leadHintOf(facts), drawn);
    });
  }
</script>

<section class="panel card">
  <h2>Add a device</h2>
  <p class="soft">
    Open the admin on the other device, and scan this join code or open the event pack there. Later
    changes reach it with each hand-over.
  </p>
  {#if !hasRoom}<p class="warning">
      The pictures are too large for a QR code. Use the event pack to copy them too.
    </p>{/if}
  <div class="row">
    <button
      class="button primary"
      onclick={() => admin.attempt(async () => (joinCode = await pack(hasRoom)))}
    >
      Show join code
    </button>
    <ExportButton
      label="Export event pack"
      prepare={async () => ({
        file: admin.file(
          await pack(true, await drawPictures(event).catch(() => undefined)),
          'event',
          'json'
        )
      })}
    />
  </div>
</section>

{#if joinCode}<CodeExchange title="Join code" {joinCode} onclose={() => (joinCode = '')} />{/if}
