import { Importer, type ImportOptions } from '$lib/booth/backup/importer.svelte';
import { canonical } from '$lib/core/canonical';
import type { Problem } from '$lib/core/errors/error';
import { storageProblem } from '$lib/device/storage-problem';
import { venue } from '$lib/event/venue.svelte';
import { introduce } from '$lib/thrifty/record/device-log';
import { countAhead } from '$lib/thrifty/record/entry';
import { writeBackup } from '$lib/thrifty/record/files';
import { handOverBundle } from '$lib/thrifty/record/hand-over';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { inRecord } from '$lib/thrifty/runs/record';
import { runSaver } from '$lib/thrifty/runs/run-saver';

/** Two devices that show codes to each other, each answering with what the other lacks. */
export class CodeExchange {
  readonly importer = new Importer();
  /** What to show as codes. Empty while there is nothing to say. */
  text = $state('');
  problem = $state.raw<Problem | null>(null);
  /** Totals since the other device was first heard. Null until then. */
  heard = $state.raw<{ id: string; name: string; runs: number } | null>(null);
  private shown = '';
  private queue = Promise.resolve();

  /** Of this device's entries and of the other's, how many have still to cross. */
  readonly left = $derived.by(() => {
    const { heads, peers } = record.state ?? {};
    const theirs = this.heard && peers?.[this.heard.id]?.heads;
    return heads && theirs
      ? { toSend: countAhead(heads, theirs), toReceive: countAhead(theirs, heads) }
      : null;
  });

  constructor(private readonly options: Omit<ImportOptions, 'via'> = {}) {}

  /** Shows what the other device lacks, as far as this one knows. */
  async answer(): Promise<void> {
    if (!venue.event) return;
    try {
      // Only what is stored is sent.
      await Promise.all([runSaver.recover(), record.edits.recover()]);
      const bundle = await inRecord(async (log) => {
        await introduce(log);
        return handOverBundle(log, this.heard?.id);
      });
      this.problem = null;
      // New codes for the same news would have the two devices answer each other for ever.
      const news = canonical([
        this.heard?.id,
        bundle.heads,
        bundle.picturesTag,
        bundle.entries.length,
        !!bundle.pictures
      ]);
      if (news !== this.shown) this.text = writeBackup({ bundle });
      this.shown = news;
    } catch (error) {
      this.problem = storageProblem(error);
    }
  }

  hear(text: string): void {
    this.queue = this.queue.then(() => this.take(text));
  }

  /** Forgets the other device, and shows nothing until the next one is heard. */
  rest(): void {
    this.text = this.shown = '';
    this.heard = null;
    this.importer.stop();
  }

  private async take(text: string): Promise<void> {
    await this.importer.start(new Blob([text]), { ...this.options, via: 'codes' });
    const { outcome } = this.importer;
    if (!outcome?.isCurrent) return;
    const { peer, sender, addedRuns } = outcome;
    if (peer) {
      const before = this.heard?.id === peer.id ? this.heard.runs : 0;
      this.heard = { id: peer.id, name: sender, runs: before + addedRuns };
    }
    await this.answer();
  }
}
