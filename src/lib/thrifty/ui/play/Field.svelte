<script lang="ts">
  import { asset } from '$app/paths';
  import { fontPath, workerPath } from '$lib/thrifty/stage/connect';
  import { look } from '$lib/thrifty/ui/look.svelte';
  import type { StageClient } from './stage-client.svelte';

  let { stage }: { stage: StageClient } = $props();

  // Sharper than this costs fill rate and memory, and nobody can see it on something that moves.
  const MAX_PIXEL_RATIO = 2;
  const MAX_HEIGHT = 1700;

  // A prerender gives paths from the root, which would be wrong under a sub-path.
  const linkTo = (path: string): string => (import.meta.env.SSR ? asset(path) : path);

  const sendLook = (): void => stage.send({ type: 'look', look: look.current });

  /** A worker cannot decode a data URL under our CSP, so it is handed bitmaps. */
  async function sendPictures(): Promise<void> {
    const decoded = Object.entries(look.pictures).map(async ([name, src]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return [name, await createImageBitmap(image)];
    });
    const good = (await Promise.allSettled(decoded)).flatMap((one) =>
      'value' in one ? [one.value] : []
    );
    stage.send({ type: 'pictures', pictures: Object.fromEntries(good) });
  }

  function followSize(canvas: HTMLCanvasElement): () => void {
    const observer = new ResizeObserver(([{ contentRect: box }]) => {
      if (box.height < 1 || box.width < 1) return;
      const ratio = Math.min(devicePixelRatio, MAX_PIXEL_RATIO, MAX_HEIGHT / box.height);
      const [width, height] = [box.width, box.height].map((side) => Math.round(side * ratio));
      stage.send({ type: 'resize', width, height });
    });
    observer.observe(canvas);
    return () => observer.disconnect();
  }
</script>

<!-- Asked for with the page, these arrive two round trips sooner than when the script asks. -->
<svelte:head>
  <link rel="modulepreload" href={linkTo(workerPath)} />
  <link rel="preload" href={linkTo(fontPath)} as="font" type="font/woff2" crossorigin="" />
</svelte:head>

<!-- Cached pictures can come back blank from the background, and dressing paints them again. -->
<svelte:document onvisibilitychange={sendLook} />

<canvas
  aria-hidden="true"
  {@attach stage.connect}
  {@attach sendLook}
  {@attach followSize}
  {@attach () => void sendPictures()}
></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }
</style>
