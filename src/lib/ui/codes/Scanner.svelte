<script lang="ts">
  import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';
  import { FrameCollector, isFrame } from './frames';

  interface Props {
    onread: (text: string) => void;
    onclose: () => void;
    /** What to do without a camera, such as "use a file". */
    otherwise: string;
    /** Passes on a code that is not one of our cycles, such as a link, instead of refusing it. */
    takesAnyCode?: boolean;
    /** Starts with the camera beside the screen. */
    facesUser?: boolean;
  }

  let { onread, onclose, otherwise, takesAnyCode = false, facesUser = false }: Props = $props();

  const CAMERA_FAULTS: Record<string, string> = {
    NotAllowedError: 'The camera was refused. Allow it for this site in the browser’s settings',
    NotFoundError: 'This device has no camera. Try another device',
    NotReadableError: 'Another app is using the camera. Close it and try again',
    InsecureError: 'A camera needs HTTPS or localhost. Open the app there'
  };

  const collector = new FrameCollector();
  let seen = $state.raw({ count: 0, total: 0 });
  let problem = $state('');
  let isFlipped = $state(false);
  let isFilming = $state(false);
  const isMirror = $derived(facesUser !== isFlipped);

  function take(code: string): string | null {
    if (takesAnyCode && !isFrame(code)) return code;
    try {
      const text = collector.add(code);
      seen = { count: collector.count, total: collector.total };
      problem = '';
      return text;
    } catch (error) {
      problem = (error as Error).message;
      return null;
    }
  }

  function explain({ name }: Error): void {
    problem = `${CAMERA_FAULTS[name] ?? 'The camera did not start. Try again'}, or ${otherwise}.`;
  }

  function scan(video: HTMLVideoElement): () => void {
    const facingMode = isMirror ? 'user' : 'environment';
    const wanted = { video: { facingMode, width: { ideal: 1280 }, height: { ideal: 720 } } };
    let isOver = false;
    const opening = (async () => {
      if (!navigator.mediaDevices) throw new DOMException('', 'InsecureError');
      const camera = new QRCamera(video, await navigator.mediaDevices.getUserMedia(wanted));
      const reader = new QRCanvas();
      isFilming = true;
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
    })().catch(explain);
    return () => {
      isOver = true;
      void opening.then((close) => close?.());
    };
  }
</script>

<video
  class={{ mirror: isMirror, unseen: !isFilming }}
  muted
  playsinline
  aria-label="What the camera sees"
  {@attach scan}
></video>
{#if problem}<p class="problem" role="alert">{problem}</p>{/if}
<div>
  {#if isFilming}
    <p>
      <progress aria-label="Codes read" max={seen.total || 1} value={seen.count}></progress>
      {seen.total
        ? `${seen.count} of ${seen.total} codes`
        : 'Hold the other screen still, filling the picture.'}
    </p>
    <button class="button" onclick={() => (isFlipped = !isFlipped)}>Flip</button>
  {/if}
  <button class="button" onclick={onclose}>Stop the camera</button>
</div>

<style>
  video:not(.unseen) {
    width: 100%;
    max-height: 42vh;
    border-radius: var(--radius);
    background: #000;
  }
  .mirror {
    transform: scaleX(-1);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem;
  }
  div p {
    flex: 1 1 12rem;
  }
  progress {
    display: block;
    width: 100%;
    accent-color: var(--glow);
  }
</style>
