import { untrack } from 'svelte';
import { Importer, type ImportOptions } from '$lib/booth/backup/importer.svelte';
import { canonical } from '$lib/core/canonical';
import { problem, type Problem } from '$lib/core/errors/error';
import { storageProblem } from '$lib/device/storage-problem';
import { venue } from '$lib/event/venue.svelte';
import type { Device } from '$lib/thrifty/record/derive-devices';
import { CLOCK_TOLERANCE_MS, introduce, writerOf } from '$lib/thrifty/record/device-log';
import { countAhead, type Heads } from '$lib/thrifty/record/entry';
import { writeBackup } from '$lib/thrifty/record/files';
import { handOverBundle } from '$lib/thrifty/record/hand-over';
import { record } from '$lib/thrifty/runs/current-record.svelte';
import { inRecord } from '$lib/thrifty/runs/record';
import { runSaver } from '$lib/thrifty/runs/run-saver';

/** The other device, with totals since it was first heard. */
interface Heard {
  id: string;
  name: string;
  runs: number;
  refused: number;
}

/**
 * Two devices that show codes to each other, each answering with what the other lacks.
 * Make it while a component starts.
 */
export class CodeExchange {
  /** What to show as codes. Empty while there is nothing to say. */
  text = $state('');
  problem = $state.raw<Problem | null>(null);
  heard = $state.raw<Heard | null>(null);
  /** The name of the event, once this device has joined it by a join code. */
  joined = $state('');
  /** The names of the devices whose logs the latest codes could not add to. */
  forks = $state.raw<string[]>([]);
  private readonly importer = new Importer();
  private shown = $state.raw<{ news: string; heads: Heads } | null>(null);
  private queue = Promise.resolve();

  private readonly theirHeads = $derived(this.heard && record.state?.peers[this.heard.id]?.heads);

  /** Of this device's entries and of the other's, how many have still to cross. */
  readonly left = $derived.by(() => {
    const [ours, theirs] = [record.state?.heads, this.theirHeads];
    return ours && theirs
      ? { toSend: countAhead(ours, theirs), toReceive: countAhead(theirs, ours) }
      : null;
  });
  readonly isDone = $derived(this.left?.toSend === 0 && this.left.toReceive === 0);

  readonly wrongClocks: Device[] = $derived.by(() => {
    const { state } = record;
    if (!state || !this.heard) return [];
    const both = [writerOf(state), this.heard.id];
    return state.facts.devices.filter(
      ({ id, aheadMs }) => both.includes(id) && Math.abs(aheadMs) > CLOCK_TOLERANCE_MS
    );
  });

  constructor(private readonly options: Omit<ImportOptions, 'via'> = {}) {
    // Something was recorded here meanwhile, and the other device has no reason to speak again.
    $effect(() => {
      const { shown, theirHeads, left } = this;
      const hasAllShown = shown && theirHeads && countAhead(shown.heads, theirHeads) === 0;
      if (hasAllShown && left?.toSend) untrack(() => this.begin());
    });
  }

  /** Shows codes without waiting for the other device. */
  begin(): void {
    this.inTurn(() => this.answer());
  }

  hear(text: string): void {
    this.inTurn(() => this.take(text));
  }

  /** Forgets the other device, and shows nothing until the next one is heard. */
  rest(): void {
    this.inTurn(() => {
      this.text = '';
      this.shown = this.heard = this.problem = null;
      this.forks = [];
    });
  }

  private inTurn(step: () => void | Promise<void>): void {
    this.queue = this.queue.then(step).catch((error) => {
      this.problem = storageProblem(error);
    });
  }

  /** Shows what the other device lacks, as far as this one knows. */
  private async answer(): Promise<void> {
    if (!venue.event) return;
    // Only what is stored is sent.
    await Promise.all([runSaver.recover(), record.edits.recover()]);
    const bundle = await inRecord(async (log) => {
      await introduce(log);
      return handOverBundle(log, this.heard?.id);
    });
    const { heads, picturesTag, entries, pictures } = bundle;
    // New codes for the same news would have the two devices answer each other for ever.
    const news = canonical([this.heard?.id, heads, picturesTag, entries.length, !!pictures]);
    if (news === this.shown?.news) return;
    this.text = writeBackup({ bundle });
    this.shown = { news, heads };
  }

  private async take(text: string): Promise<void> {
    await this.importer.start(new Blob([text]), { ...this.options, via: 'codes' });
    const { outcome, failure } = this.importer;
    if (!outcome?.isCurrent) {
      this.problem = failure?.cause ?? problem('import.notJoinCode');
      return;
    }
    const { peer, sender, addedRuns, refusedEntries } = outcome;
    this.problem = null;
    this.forks = outcome.forks;
    if (outcome.isPack) this.joined = outcome.eventName ?? '';
    if (peer) {
      const { runs, refused } = this.heard?.id === peer.id ? this.heard : { runs: 0, refused: 0 };
      this.heard = {
        id: peer.id,
        name: sender,
        runs: runs + addedRuns,
        refused: refused + refusedEntries
      };
    }
    await this.answer();
  }
}
