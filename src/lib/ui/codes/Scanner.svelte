<script lang="ts">
  import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';
  import { problem, type Problem } from '$lib/core/errors/error';
  import { explain } from '$lib/core/errors/explain';
  import { FrameCollector, isFrame } from './frames';

  interface Props {
    onread: (text: string) => void;
    onclose: () => void;
    /** A whole sentence that says what to do without a camera. */
    otherwise: string;
    /** Passes on a code that is not one of our cycles, such as a link, instead of refusing it. */
    takesAnyCode?: boolean;
    /** Starts with the camera beside the screen. */
    facesUser?: boolean;
  }

  let { onread, onclose, otherwise, takesAnyCode = false, facesUser = false }: Props = $props();

  const CAMERA_PROBLEMS: Record<string, Problem> = {
    NotAllowedError: problem('camera.refused'),
    NotFoundError: problem('camera.missing'),
    NotReadableError: problem('camera.busy'),
    InsecureError: problem('camera.insecure')
  };

  const collector = new FrameCollector();
  let seen = $state.raw({ count: 0, total: 0 });
  let warning = $state('');
  let isFlipped = $state(false);
  let isFilming = $state(false);
  const isMirror = $derived(facesUser !== isFlipped);

  function take(code: string): string | null {
    if (takesAnyCode && !isFrame(code)) return code;
    try {
      const text = collector.add(code);
      seen = { count: collector.count, total: collector.total };
      warning = '';
      return text;
    } catch (error) {
      warning = explain(error);
      return null;
    }
  }

  function showCameraProblem({ name }: Error): void {
    warning = `${explain(CAMERA_PROBLEMS[name] ?? problem('camera.failed'))} ${otherwise}`;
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
    })().catch(showCameraProblem);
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
{#if warning}<p class="problem" role="alert">{warning}</p>{/if}
<div>
  {#if isFilming}
    <p>
      <progress aria-label="Codes read" max={seen.total || 1} value={seen.count}></progress>
      {seen.total
        ? `${seen.count} of ${seen.total} codes`
        : 'Hold the other screen still, so that its code fills the picture.'}
    </p>
    <button class="button" onclick={() => (isFlipped = !isFlipped)}>Switch camera</button>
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
