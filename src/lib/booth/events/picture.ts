import { fail } from '$lib/core/errors/error';
import { LIMITS } from '$lib/event/schema';

const MAX_FILE_MB = 10;

async function decode(file: Blob): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    await image.decode();
    return image;
  } catch {
    fail('picture.unreadable');
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** Redraws a picture at most `size` pixels across, which drops any script or metadata in the file. */
export async function reencodePicture(file: Blob, size: number): Promise<string> {
  if (file.size > MAX_FILE_MB * 2 ** 20) fail('picture.tooLarge', { limit: MAX_FILE_MB });
  const image = await decode(file);
  const canvas = document.createElement('canvas');
  // Safari writes PNG in place of WebP, so a photograph may have to shrink before it fits.
  for (let side = size; ; side *= 0.75) {
    const zoom = side / Math.max(image.naturalWidth, image.naturalHeight);
    canvas.width = Math.max(1, Math.round(image.naturalWidth * zoom));
    canvas.height = Math.max(1, Math.round(image.naturalHeight * zoom));
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    const picture = canvas.toDataURL('image/webp', 0.9);
    if (picture.length <= LIMITS.picture / 2) return picture;
  }
}
