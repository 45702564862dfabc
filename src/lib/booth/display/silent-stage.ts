import { StageClient } from '$lib/thrifty/ui/play/stage-client.svelte';

/** A screen that plays all day would drive the stand's neighbours mad. */
export class SilentStage extends StageClient {
  override get isSilent(): boolean {
    return true;
  }
}
