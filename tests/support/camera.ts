import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';

const [WIDTH, HEIGHT] = [640, 480];

/** Makes Chromium's camera play the video at `path`. */
export const cameraArgs = (path) => [
  '--use-fake-device-for-media-stream',
  '--use-fake-ui-for-media-stream',
  `--use-file-for-fake-video-capture=${path}`
];

/**
 * Films one cycle of the QR codes on `page` as a poor webcam would: small, tilted, soft and grey,
 * with one picture in three a double exposure of two codes. Returns the number of codes.
 */
export async function filmCodes(page, path) {
  const code = page.getByRole('img', { name: /^Code \d+ of/ });
  await expect(code).toBeVisible();
  const pictures = await code.evaluate(
    async (image, [width, height]) => {
      const sources = new Map();
      const total = Number(image.alt.split(' ').pop());
      while (sources.size < total) {
        sources.set(parseInt(image.alt.slice(5)), image.src);
        await new Promise((resolve) => setTimeout(resolve, 20));
      }
      const pen = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
      const pictures = [];
      for (let at = 1; at <= total; at++) {
        const shown = Object.assign(new Image(), { src: sources.get(at) });
        await shown.decode();
        pen.reset();
        pen.fillRect(0, 0, width, height);
        pen.filter = 'blur(0.7px)';
        pen.translate(width / 2, height / 2);
        pen.rotate(0.06 + 0.03 * Math.sin(at));
        pen.fillStyle = '#fff';
        pen.fillRect(-205, -205, 410, 410);
        pen.drawImage(shown, -205, -205, 410, 410);
        const { data } = pen.getImageData(0, 0, width, height);
        let grey = '';
        for (let pixel = 0; pixel < data.length; pixel += 4)
          grey += String.fromCharCode(50 + data[pixel] * 0.6);
        pictures.push(btoa(grey));
      }
      return pictures;
    },
    [WIDTH, HEIGHT]
  );

  const codes = pictures.map((picture) => Buffer.from(picture, 'base64'));
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const frames = codes.flatMap((grey, at) => {
    const next = codes[(at + 1) % codes.length];
    return [grey, grey, grey.map((value, pixel) => (value + next[pixel]) / 2)];
  });
  const header = Buffer.from(`YUV4MPEG2 W${WIDTH} H${HEIGHT} F30:1 Ip A1:1 C420jpeg\n`);
  writeFileSync(
    path,
    Buffer.concat([header, ...frames.flatMap((grey) => [Buffer.from('FRAME\n'), grey, noColour])])
  );
  return codes.length;
}
