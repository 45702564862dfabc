import { appendFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const [WIDTH, HEIGHT] = [640, 480];
const CODE_SIDE = 410;
const NO_COLOUR = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);

/** Makes Chromium's camera play the video at `path`. */
export const cameraArgs = (path) => [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-video-capture=${path}`
];

/** Runs in the page. Collects the next `count` different pictures that `image` shows. */
function collectSources(image, count) {
  const sources = new Set([image.src]);
  return new Promise<string[]>((resolve) => {
    const observer = new MutationObserver(collect);
    function collect() {
      if (sources.add(image.src).size < count) return;
      observer.disconnect();
      resolve([...sources]);
    }
    observer.observe(image, { attributeFilter: ['src'] });
    collect();
  });
}

/** Runs in the page. Returns the grey pixels of one code, small, tilted and soft, in base64. */
async function photograph({ source, at, width, height, side, centre }) {
  const shown = Object.assign(new Image(), { src: source });
  await shown.decode();
  const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  pen.fillRect(0, 0, width, height);
  pen.filter = 'blur(0.7px)';
  pen.translate(centre, height / 2);
  pen.rotate(0.06 + 0.03 * Math.sin(at));
  pen.fillStyle = '#fff';
  pen.fillRect(-side / 2, -side / 2, side, side);
  pen.drawImage(shown, -side / 2, -side / 2, side, side);
  const { data } = pen.getImageData(0, 0, width, height);
  const grey = new Uint8Array(width * height);
  for (let pixel = 0; pixel < grey.length; pixel++) grey[pixel] = 50 + data[pixel * 4] * 0.6;
  let text = '';
  for (let row = 0; row < grey.length; row += width)
    text += String.fromCharCode.apply(null, grey.subarray(row, row + width));
  return btoa(text);
}

/**
 * Films the QR codes on `page` as a poor webcam would: small, tilted, soft, grey and off to one
 * side, with one picture in three a double exposure of two codes. A share `lost` of the codes is
 * never readable. The film loops. Returns the fewest codes that carry the text.
 */
export async function filmCodes(page, path, { lost = 0 } = {}) {
  const code = page.locator('[data-parts] img');
  await expect(code).toBeVisible();
  const { parts, isEndless } = await code.evaluate((image) => {
    const { dataset } = image.closest('[data-parts]');
    return { parts: Number(dataset.parts), isEndless: 'endless' in dataset };
  });
  // Each spare frame halves the chance that a stream's frames are too alike to carry the text.
  const count = isEndless && parts > 1 ? Math.ceil((parts + 30) / (1 - lost)) : parts;
  const sources = await code.evaluate(collectSources, count);

  writeFileSync(path, `YUV4MPEG2 W${WIDTH} H${HEIGHT} F30:1 Ip A1:1 C420jpeg\n`);
  const view = { width: WIDTH, height: HEIGHT, side: CODE_SIDE, centre: CODE_SIDE / 2 + 15 };
  let previous;
  for (const [at, source] of sources.entries()) {
    const grey = Buffer.from(await page.evaluate(photograph, { source, at, ...view }), 'base64');
    const change = grey.map((value, pixel) => (value + (previous ?? grey)[pixel]) / 2);
    const isLost = Math.floor((at + 1) * lost) > Math.floor(at * lost);
    const pictures = isLost ? Array(3).fill(Buffer.alloc(grey.length, 200)) : [change, grey, grey];
    for (const picture of pictures)
      appendFileSync(path, Buffer.concat([Buffer.from('FRAME\n'), picture, NO_COLOUR]));
    previous = grey;
  }
  return parts;
}

/** Gives the page a camera that sees whatever `holdFaceToFace` puts before it. Call it before the page loads. */
export function giveLiveCamera(page) {
  return page.addInitScript(
    ([width, height, side]) => {
      let pen;
      self.showToCamera = async (source) => {
        const code = source && Object.assign(new Image(), { src: source });
        await code?.decode();
        if (!pen) return;
        pen.fillStyle = '#777';
        pen.fillRect(0, 0, width, height);
        if (!code) return;
        pen.fillStyle = '#fff';
        pen.fillRect(15, 35, side, side);
        pen.drawImage(code, 15, 35, side, side);
      };
      navigator.mediaDevices.getUserMedia = async () => {
        const canvas = Object.assign(document.createElement('canvas'), { width, height });
        pen = canvas.getContext('2d');
        const stream = canvas.captureStream();
        await self.showToCamera(null);
        return stream;
      };
    },
    [WIDTH, HEIGHT, CODE_SIDE]
  );
}

/** Runs in the page. The code that it shows now, unless part of it is covered or off the screen. */
function codeInView() {
  const code = document.querySelector('[data-parts] img');
  if (!code) return null;
  const { x, y, width, height } = code.getBoundingClientRect();
  const shares = [0.02, 0.5, 0.98];
  const isWhole = shares.every((across) =>
    shares.every(
      (down) => document.elementFromPoint(x + across * width, y + down * height) === code
    )
  );
  return isWhole ? code.src : null;
}

/** Shows each page's codes to the other's live camera, for as long as `meanwhile` takes. */
export async function holdFaceToFace(one, other, meanwhile) {
  let isHeld = true;
  async function relay(from, to) {
    let before;
    while (isHeld) {
      const source = await from.evaluate(codeInView);
      if (source !== before) await to.evaluate((source) => self.showToCamera(source), source);
      before = source;
      await new Promise((resolve) => setTimeout(resolve, 40));
    }
    await to.evaluate(() => self.showToCamera(null));
  }
  const relays = Promise.all([relay(one, other), relay(other, one)]);
  await Promise.all([relays, meanwhile().finally(() => (isHeld = false))]);
}
