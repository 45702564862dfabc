<script lang="ts">
  import type { Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { keepAwake } from '$lib/device/wake-lock';
  import { cameraProblem, openCamera, type Camera } from './camera';
  import { ScanSession, type ScanStatus } from './scan-session';

  interface Props {
    /** Gets each whole text once. The scanner goes on until it is removed. */
    onread: (text: string) => void;
    /** Called with each look that finds a code which it can use, also one that it has read. */
    onsee?: () => void;
    /** Without it, there is no button to stop the camera. */
    onclose?: () => void;
    /** A whole sentence that says what to do without a camera. */
    otherwise: string;
    /** Passes on a code that is not one of our frames, such as a link, instead of refusing it. */
    takesAnyCode?: boolean;
    /** Starts with the camera beside the screen. */
    facesUser?: boolean;
    /** Fits a corner of another screen. */
    isSmall?: boolean;
  }

  let {
    onread,
    onsee,
    onclose,
    otherwise,
    takesAnyCode = false,
    facesUser = false,
    isSmall = false
  }: Props = $props();

  /** On a slow device, looks that follow each other at once would freeze the page. */
  const LEAST_REST_MS = 10;

  let status = $state.raw<ScanStatus>({ is: 'waiting' });
  let failure = $state.raw<Problem | null>(null);
  let isFlipped = $state(false);
  let isFilming = $state(false);
  const isMirror = $derived(facesUser !== isFlipped);
  const session = $derived(new ScanSession({ takesAnyCode }));
  const share = $derived(
    status.is === 'reading' ? status.count / status.total : Number(status.is === 'done')
  );

  async function keepLooking(camera: Camera, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      const began = performance.now();
      const code = await camera.look();
      if (signal.aborted) return;
      const text = session.see(code, began);
      status = session.status;
      if (code !== null && status.is !== 'refused') onsee?.();
      // Outside this loop, so that a fault in the caller is not blamed on the camera.
      if (text !== null) queueMicrotask(() => onread(text));
      const rest = began + session.lookEveryMs - performance.now();
      await new Promise((resolve) => setTimeout(resolve, Math.max(rest, LEAST_REST_MS)));
    }
  }

  async function film(video: HTMLVideoElement, signal: AbortSignal): Promise<void> {
    const camera = await openCamera(video, isMirror, signal);
    isFilming = true;
    failure = null;
    await keepLooking(camera, signal);
  }

  function scan(video: HTMLVideoElement): () => void {
    const stop = new AbortController();
    film(video, stop.signal).catch((error) => {
      if (stop.signal.aborted) return;
      isFilming = false;
      failure = cameraProblem(error);
    });
    return () => stop.abort();
  }

  $effect(() => keepAwake());
</script>

<div class={['scanner', { small: isSmall }]}>
  <video
    class={{ mirror: isMirror, unseen: !isFilming }}
    muted
    playsinline
    aria-label="What the camera sees"
    {@attach scan}
  ></video>
  {#if failure}
    <p class="problem" role="alert">{explain(failure)} {otherwise}</p>
  {:else if status.is === 'refused'}
    <p class="problem" role="alert">{status.reason}</p>
  {/if}
  <div class="controls">
    {#if isFilming}
      <p>
        <progress aria-label="Codes read" value={share}></progress>
        {#if status.is === 'reading'}
          {status.count} of {status.total} codes
        {:else if status.is === 'done'}
          All codes are read.
        {:else if isSmall}
          Show a code to the camera.
        {:else}
          Hold the other screen still, so that its code fills the picture.
        {/if}
      </p>
      {#if !isSmall}
        <button class="button" onclick={() => (isFlipped = !isFlipped)}>Switch camera</button>
      {/if}
    {/if}
    {#if onclose}<button class="button" onclick={onclose}>Stop the camera</button>{/if}
  </div>
</div>

<style>
  .scanner {
    display: grid;
    gap: 0.5rem;
  }
  .small {
    width: 13rem;
    max-width: 100%;
    font-size: max(12px, 0.85rem);
  }
  .small button {
    flex: 1;
  }
  video:not(.unseen) {
    width: 100%;
    max-height: var(--preview-height, 42vh);
    border-radius: var(--radius);
    background: #000;
  }
  .mirror {
    transform: scaleX(-1);
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  .controls p {
    flex: 1 1 9rem;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--glow);
  }
</style>
