<script lang="ts">
  import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';
  import { FrameCollector } from './frames';

  let { onread, onclose }: { onread: (text: string) => void; onclose: () => void } = $props();

  const CAMERA_FAULTS: Record<string, string> = {
    NotAllowedError:
      'The camera was refused. Allow it for this site in the browser’s settings, or use a file.',
    NotFoundError: 'This device has no camera. Use a file.',
    NotReadableError: 'Another app is using the camera. Close it, and try again.'
  };
  const WANTED = {
    video: { facingMode: 'environment', width: { ideal: 1280 }, height: { ideal: 720 } }
  };

  const collector = new FrameCollector();
  let seen = $state.raw({ count: 0, total: 0 });
  let problem = $state('');

  function take(frame: string): string | null {
    try {
      const text = collector.add(frame);
      seen = { count: collector.count, total: collector.total };
      problem = '';
      return text;
    } catch (error) {
      problem = (error as Error).message;
      return null;
    }
  }

  function scan(video: HTMLVideoElement): () => void {
    let isOver = false;
    const opening = (async () => {
      if (!navigator.mediaDevices)
        throw new Error('A camera needs HTTPS or localhost. Use a file.');
      const camera = new QRCamera(video, await navigator.mediaDevices.getUserMedia(WANTED));
      const reader = new QRCanvas();
      const stopLoop = frameLoop(async () => {
        const frame = await camera.readFrame(reader, true);
        const text = typeof frame === 'string' && !isOver && take(frame);
        if (!text) return;
        isOver = true;
        onread(text);
      });
      return () => {
        stopLoop();
        camera.stop();
      };
    })().catch((error: Error) => void (problem = CAMERA_FAULTS[error.name] ?? error.message));
    return () => {
      isOver = true;
      void opening.then((close) => close?.());
    };
  }
</script>

<video muted playsinline aria-label="What the camera sees" {@attach scan}></video>
{#if problem}<p class="warning" role="alert">{problem}</p>{/if}
<div class="row">
  <progress aria-label="Codes read" max={seen.total || 1} value={seen.count}></progress>
  <span>
    {seen.total
      ? `${seen.count} of ${seen.total} codes`
      : 'Hold the other screen still, filling the picture.'}
  </span>
  <button class="button" onclick={onclose}>Stop the camera</button>
</div>

<style>
  video {
    width: 100%;
    max-height: 50vh;
    border-radius: var(--radius);
    background: #000;
  }
</style>
